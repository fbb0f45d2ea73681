import { expose } from 'comlink';
import { applyFix, previewFiles, tryFix } from '../features/import/fix';
import { importFiles } from '../features/import/import-files';
import { readFiles } from '../formats/read';
import { notesText } from './embedding/notes';

const api = { notesText, readFiles, importFiles, previewFiles, tryFix, applyFix };
export type ReadApi = typeof api;
expose(api);
