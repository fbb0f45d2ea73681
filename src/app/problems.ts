import { notify } from '../ui/notices.svelte';

const STORAGE_BLOCKED =
  'This browser does not let Reteach store anything. Allow site data for this page, or leave private browsing.';

const KNOWN: Record<string, string> = {
  QuotaExceededError: 'This device’s storage is full. Free some space, or back up and delete an old class.',
  MissingAPIError: STORAGE_BLOCKED,
  SecurityError: STORAGE_BLOCKED,
  OpenFailedError: STORAGE_BLOCKED,
  VersionError: 'A newer Reteach has opened your classes. Reload this page.',
};

/** What went wrong, in words for a teacher. */
export function describeProblem(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Dexie wraps the browser's own error.
  const inner = 'inner' in error && error.inner instanceof Error ? error.inner.name : '';
  return KNOWN[inner] ?? KNOWN[error.name] ?? error.message;
}

export function reportProblem(error: unknown, lead = ''): void {
  notify(`${lead} ${describeProblem(error)}`.trim(), { problem: true });
}
