import { expose } from 'comlink';
import type { Decisions, Gradebook } from '../core/gradebook';
import { undoImport } from '../db/undo-import';
import { applyFix, tryFix } from '../services/import/fix';
import { importFiles } from '../services/import/import-files';
import { tryFile } from '../services/import/preview';
import { loadClassList } from '../services/paper/class-list';
import { addPaper, changePaper } from '../services/paper/save';
import { gradesOf, type ClassGrades } from '../formats/export/grades';
import { withPasted } from '../formats/paper/list';
import { readFiles } from '../formats/read';
import type { Source } from '../formats/types';
import { withStatedTotals } from '../services/stated-totals';
import { notesText } from '../services/vectors/notes';
import { whole, type Fetch } from './parts';

const grades = async (
  first: Gradebook,
  fetch: Fetch,
  source: Source,
  decisions: Decisions,
  outOf?: number,
): Promise<ClassGrades> => gradesOf({ gradebook: await whole(first, fetch), source }, decisions, outOf);

const api = {
  notesText,
  readFiles,
  importFiles,
  tryFile,
  tryFix,
  applyFix,
  undoImport,
  withStatedTotals,
  grades,
  withPasted,
  loadClassList,
  addPaper,
  changePaper,
};
export type ReadApi = typeof api;
expose(api);
