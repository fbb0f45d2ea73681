import type { Format } from '../layout/types';
import { labelledSheet } from './sheet';

export const FORMATS: Format[] = [labelledSheet];
