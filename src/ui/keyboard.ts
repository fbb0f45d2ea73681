/** Whether a key press asks to undo or to redo. */
export function directionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return undefined;
  return shiftKey || key.toLowerCase() === 'y' ? 'redo' : 'undo';
}

/** Whether a key press or paste belongs to a text field, a menu or a dialog, and so is no shortcut. */
export function isTyping({ target }: Event): boolean {
  const owners = 'input:not([type=checkbox], [type=radio], [type=file]), textarea, select, dialog, [role=menu]';
  return target instanceof Element && target.closest(owners) !== null;
}
