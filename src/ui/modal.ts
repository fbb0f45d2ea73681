/** An attachment that opens a dialog over the page, and hands the focus back when the dialog goes. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
}
