import { expose } from 'comlink';
import { listSchemes } from '../db/bank/list';
import { deleteKeepingSchemes } from '../services/bank/delete';
import { readLessons } from '../services/bank/lent';
import { peopleInQuizzes } from '../services/class-list';
import { classIdeasFor, sightingsBeside } from '../services/ideas';
import { historyIn, openInParts } from '../services/term';

const api = {
  classIdeasFor,
  deleteKeepingSchemes,
  historyIn,
  listSchemes,
  openInParts,
  peopleInQuizzes,
  readLessons,
  sightingsBeside,
};
export type TermApi = typeof api;
expose(api);
