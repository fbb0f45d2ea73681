import { expose } from 'comlink';
import { makeBackup, restoreBackup } from '../db/backup/backup';

const api = { makeBackup, restoreBackup };
export type BackupApi = typeof api;
expose(api);
