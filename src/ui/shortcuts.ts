import { isTyping } from './keyboard';

/** Whether a key press is meant as a shortcut. A key held down counts once, and Enter on a control stays the control's. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented || isTyping(event))
    return false;
  const onControl =
    event.target instanceof Element && event.target.closest('a, button:not([role=checkbox]), summary') !== null;
  return !(event.key === 'Enter' && onControl);
}

/** A window's key handler that runs the action of that name. An action that is false is not available. */
export function shortcuts(
  actions: () => Record<string, (() => void) | false | undefined>,
): (event: KeyboardEvent) => void {
  return (event) => {
    const action = isShortcut(event) && actions()[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
