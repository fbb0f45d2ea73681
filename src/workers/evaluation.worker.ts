import { expose } from 'comlink';
import { checkChains } from '../core/evaluation/chains';
import { crossValidate } from '../core/evaluation/cross-validation';
import { studyOf } from '../core/evaluation/study';
import { suggestMarks } from '../core/evaluation/suggest';

const api = { studyOf, crossValidate, checkChains, suggestMarks };
export type EvaluationApi = typeof api;
expose(api);
