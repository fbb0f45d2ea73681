import { defaultMethod } from './default';
import { factor } from './factor';
import { kmeans } from './kmeans';
import { linkage } from './linkage';
import { nmf } from './nmf';
import { qmatrix } from './qmatrix';
import { spectral } from './spectral';
import { svd } from './svd';
import type { TopicMethod } from './types';

/** The default, the five methods of Winters's study, and two baselines. */
export const TOPIC_METHODS: Record<string, TopicMethod> = {
  default: defaultMethod,
  qmatrix,
  svd,
  nmf,
  spectral,
  factor,
  kmeans,
  linkage,
};
