import { expose } from 'comlink';
import type { Gradebook } from '../core/gradebook';
import { broadPatterns, recurringPatterns } from '../core/ideas';
import { proposePoints } from '../core/markscheme';
import type { OnProgress } from '../core/progress';
import { whole, type Fetch } from './parts';

type BroadInput = Omit<Parameters<typeof broadPatterns>[0], 'written'>;

const api = {
  broadPatterns: async (first: Gradebook, fetch: Fetch, input: BroadInput, onProgress: OnProgress) =>
    broadPatterns({ ...input, written: await whole(first, fetch) }, onProgress),
  proposePoints,
  recurringPatterns: async (first: Gradebook, fetch: Fetch) => recurringPatterns(await whole(first, fetch)),
};
export type PatternsApi = typeof api;
expose(api);
