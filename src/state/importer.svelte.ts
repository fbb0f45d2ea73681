import { proxy } from 'comlink';
import { withoutBackups } from './backups.svelte';
import { openPacks, partPacks } from './packs.svelte';
import { describeProblem } from './problems';
import { linkTo, navigate } from './route.svelte';
import { pickPeriod } from './shown.svelte';
import { reportImport } from './undo-import.svelte';
import { notify } from '../ui/notices.svelte';
import { readers } from '../workers/clients';
import type { AskTeacher, FileFix, ImportRequest } from '../services/import/requests';

export type ImportStep =
  | { is: 'reading'; name: string; progress?: number }
  | { is: 'asking'; request: ImportRequest; reply: (chosen: number[] | FileFix) => void }
  | { is: 'refused'; name: string; problem: string };

let step = $state.raw<ImportStep>();
let running: AbortController | undefined;

export function importStep(): ImportStep | undefined {
  return step;
}

/** Stops an import, which then stores nothing, or puts away its refusal. */
export function closeImport(): void {
  running?.abort();
  step = undefined;
}

/** Reads files and opens the result. `classId` is the class that they were dropped on. */
export async function importFiles(dropped: File[], classId?: string): Promise<void> {
  const { packs, rest: files } = await partPacks(await withoutBackups(dropped));
  if (files.length === 0) return openPacks(packs);
  running?.abort();
  const { signal } = (running = new AbortController());
  const name = files.length > 1 ? `${files.length} files` : files[0].name;
  const onProgress = (progress?: number): void => {
    // Progress travels apart from the questions, and may come after one.
    if (step?.is !== 'asking') step = { is: 'reading', name, progress };
  };
  const ask = (request: ImportRequest): Promise<number[] | FileFix> =>
    new Promise((resolve) => {
      const reply = (chosen: number[] | FileFix): void => {
        step = { is: 'reading', name };
        resolve(chosen);
      };
      step = { is: 'asking', request, reply };
    });

  step = { is: 'reading', name };
  try {
    const { id, message, changed } = await readers.run(
      (api, report) => api.importFiles(files, classId, proxy(ask as AskTeacher), report),
      {
        signal,
        onProgress,
      },
    );
    step = undefined;
    // What has just come in may be of another period than the one picked.
    if (changed) pickPeriod(id);
    navigate(linkTo(id, 'overview'));
    if (packs.length > 0) await openPacks(packs);
    if (message) await (changed ? reportImport : notify)(message);
  } catch (error) {
    if (!signal.aborted) step = { is: 'refused', name, problem: describeProblem(error) };
  }
}
