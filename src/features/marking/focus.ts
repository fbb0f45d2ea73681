import type { Attachment } from 'svelte/attachments';

/** Takes the focus whenever `step` changes, so that it rests on no control and Enter means the answer on show. */
export function restingFocus(step: () => unknown): Attachment<HTMLElement> {
  return (element) => {
    step();
    if (!document.activeElement?.closest('dialog')) element.focus({ preventScroll: true });
  };
}
