export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  problem?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 6000;
let shown = $state.raw<Notice[]>([]);

export function notices(): Notice[] {
  return shown;
}

export function dismiss(notice: Notice): void {
  shown = shown.filter((other) => other !== notice);
}

/** Shows a short message at the foot of the page, in place of the last one. */
export function notify(text: string, more: Omit<Notice, 'text'> = {}): void {
  const notice = { text, ...more };
  shown = [...shown.filter((other) => other.problem && other.text !== text), notice];
  if (!notice.problem) setTimeout(() => dismiss(notice), notice.action ? 2 * SHOWN_FOR_MS : SHOWN_FOR_MS);
}
