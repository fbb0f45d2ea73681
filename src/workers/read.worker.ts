import { expose } from 'comlink';
import { readFiles } from '../formats/read';

const api = { readFiles };
export type ReadApi = typeof api;
expose(api);
