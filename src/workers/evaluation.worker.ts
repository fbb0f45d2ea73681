import { expose } from 'comlink';
import { checkChains, crossValidate, studyOf, type Contestant } from '../core/evaluation';
import type { Gradebook } from '../core/gradebook';
import { whole, type Fetch } from './parts';

type DefaultScorer = Omit<Extract<Contestant, { method: 'default' }>, 'gradebook'>;

const api = {
  studyOf: async (first: Gradebook, fetch: Fetch) => studyOf(await whole(first, fetch)),
  crossValidate,
  crossValidateDefault: async (first: Gradebook, fetch: Fetch, rest: DefaultScorer, seed: number, repeat: number) =>
    crossValidate({ ...rest, gradebook: await whole(first, fetch) }, seed, repeat),
  checkChains,
};
export type EvaluationApi = typeof api;
expose(api);
