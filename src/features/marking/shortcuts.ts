import { isTyping } from '../../ui/keyboard';

/**
 * The key pressed, in lower case, where it is meant as a shortcut. A key held down counts once, and Enter on a control
 * stays the control's.
 */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented || isTyping(event))
    return undefined;
  const onControl = event.target instanceof Element && event.target.closest('a, button, summary') !== null;
  return event.key === 'Enter' && onControl ? undefined : event.key.toLowerCase();
}

/** A window's key handler that runs the action of that name. An action that is false is not available. */
export function shortcuts(
  actions: () => Record<string, (() => void) | false | undefined>,
): (event: KeyboardEvent) => void {
  return (event) => {
    const action = actions()[shortcutOf(event) ?? ''];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
