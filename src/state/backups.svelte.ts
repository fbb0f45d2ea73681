// Making and restoring backups, from whichever screen.
import { listed } from '../core/figures';
import { isBackup } from '../db/backup/header';
import type { Restored } from '../db/backup/restore';
import { noteBackedUp } from '../db/classes';
import type { SchoolClass } from '../db/types';
import { download } from '../ui/download';
import { isoDate, plural } from '../ui/format';
import { dismiss, notices, notify } from '../ui/notices.svelte';
import { backupWorkers } from '../workers/clients';
import { describeProblem } from './problems';
import { navigate, route } from './route.svelte';

export interface BackupJob {
  title: string;
  progress?: number;
  cancel: () => void;
}

let job = $state.raw<BackupJob>();
/** The revisions that this tab has backed up, which a full disk may not have noted. */
let saved = $state.raw(new Set<string>());
let lastProblem: string | undefined;

export function backupJob(): BackupJob | undefined {
  return job;
}

export function lacksBackup({ invented, revision, backedUp }: SchoolClass): boolean {
  return !invented && backedUp !== revision && !saved.has(revision);
}

export function listNames(names: string[]): string {
  return listed(names.map((name) => `‘${name}’`));
}

/** Undefined where the work was cancelled, or failed and the teacher has been told. */
async function attempt<Result>(
  title: string,
  failure: (problem: string) => string,
  call: Parameters<typeof backupWorkers.run<Result>>[0],
): Promise<Result | undefined> {
  notices()
    .filter(({ text }) => text === lastProblem)
    .forEach(dismiss);
  const running = new AbortController();
  const cancel = (): void => running.abort();
  job = { title, cancel };
  try {
    return await backupWorkers.run(call, {
      signal: running.signal,
      onProgress: (progress) => (job = { title, progress, cancel }),
    });
  } catch (error) {
    if (!running.signal.aborted) notify((lastProblem = failure(describeProblem(error))), { problem: true });
    return undefined;
  } finally {
    job = undefined;
    backupWorkers.release();
  }
}

/** Downloads a backup of one class, or of everything. */
export async function backUp(only?: SchoolClass): Promise<void> {
  const made = await attempt(
    'Backing up',
    (problem) => `No backup was made. ${problem}`,
    (api, report) => api.makeBackup(only?.id, report),
  );
  if (!made) return;
  const name = `reteach-${only?.name ?? 'backup'}-${isoDate(Date.now())}.reteach`;
  download(name, made.file, 'application/octet-stream');
  saved = new Set([...saved, ...made.classes.map(({ revision }) => revision)]);
  notify(`${name} is in your downloads. It holds students’ names and answers, so keep it as you would a mark book.`);
  await noteBackedUp(made.classes);
}

function describe({ added, copied, unchanged, schemes }: Restored): string {
  const parts = [
    added.length > 0 && `Restored ${listNames(added)}.`,
    copied.length > 0 && `${listNames(copied)} differs from the backup, so both are kept: look for ‘from backup’.`,
    schemes && `Added ${plural(schemes, 'question')} to the bank.`,
    unchanged.length > 0 && `Already here: ${listNames(unchanged)}.`,
  ];
  const nothing = schemes === 0 ? 'The bank already has this backup’s questions.' : 'This backup holds no classes.';
  return parts.filter(Boolean).join(' ') || nothing;
}

export async function restore(files: File[]): Promise<void> {
  const reports: string[] = [];
  for (const file of files) {
    const restored = await attempt(
      `Restoring ${file.name}`,
      (problem) => `${file.name} was not restored, and changed nothing on this device. ${problem}`,
      (api, report) => api.restoreBackup(file, report),
    );
    if (!restored) break;
    reports.push(describe(restored));
  }
  const action = route().page === 'start' ? undefined : { label: 'Show my classes', run: () => navigate('#/') };
  if (reports.length > 0) notify(reports.join(' '), { action });
}

/** Restores the backups among dropped files, and returns the rest. */
export async function withoutBackups(files: File[]): Promise<File[]> {
  const are = await Promise.all(files.map(isBackup));
  await restore(files.filter((_, at) => are[at]));
  return files.filter((_, at) => !are[at]);
}
