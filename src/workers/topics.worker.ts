import { expose } from 'comlink';
import type { OnProgress } from '../core/progress';
import type { FindOptions } from '../core/topics';
import type { ResultKey } from '../db/results';
import type { TermEntry } from '../services/term';
import { evaluateTopicMethods, findTopicsInClass, masteryInClass } from '../services/topics';
import { whole, type Fetch } from './parts';

const wholeEntry = async (open: TermEntry, fetch: Fetch): Promise<TermEntry> => ({
  ...open,
  gradebook: await whole(open.gradebook, fetch),
});

const api = {
  evaluateTopicMethods,
  findTopicsInClass: async (
    key: ResultKey,
    open: TermEntry,
    fetch: Fetch,
    options: FindOptions,
    onProgress: OnProgress,
  ) => findTopicsInClass(key, await wholeEntry(open, fetch), options, onProgress),
  masteryInClass: async (open: TermEntry, fetch: Fetch) => masteryInClass(await wholeEntry(open, fetch)),
};
export type TopicsApi = typeof api;
expose(api);
