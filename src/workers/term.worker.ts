import { expose } from 'comlink';
import { listSchemes } from '../db/bank/list';
import { questionsOn } from '../db/bank/questions-on';
import { deleteKeepingSchemes } from '../services/bank/delete';
import { readLessons } from '../services/bank/lent';
import { peopleInQuizzes } from '../services/class-list';
import { withSharedNamesMasked } from '../services/department/shared-names';
import { summaryOf } from '../services/department/summary';
import { classIdeasFor, retestsIn, trendsIn } from '../services/ideas';
import { historyIn, openInParts } from '../services/term';

const api = {
  classIdeasFor,
  deleteKeepingSchemes,
  historyIn,
  listSchemes,
  openInParts,
  peopleInQuizzes,
  questionsOn,
  readLessons,
  retestsIn,
  summaryOf,
  trendsIn,
  withSharedNamesMasked,
};
export type TermApi = typeof api;
expose(api);
