import { expose } from 'comlink';
import { broadPatterns } from '../core/ideas/broad';
import { recurringWording } from '../core/ideas/wording';
import { suggestInClass } from '../features/across/class-suggestions';

const api = { broadPatterns, recurringWording, suggestInClass };
export type PatternsApi = typeof api;
expose(api);
