import { isTyping } from '../../ui/keyboard';

/** Presses the control whose `aria-keyshortcuts` names the key: in the open dialog, or else on the screen. */
export function pressShortcut(event: KeyboardEvent): void {
  const dialog = document.querySelector('dialog[open]');
  // A key that is held down must not judge cards that nobody has seen.
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || (!dialog && isTyping(event))) return;
  const control = (dialog ?? document).querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

/** The key for the item at this position of a list. */
export const digitAt = (position: number): string | undefined => (position < 9 ? String(position + 1) : undefined);
