export const LONGEST_LABEL = 80;

/** A label without its case, accents, spaces and punctuation. Text too long to be a label gives a key of no list. */
export function labelKey(label: string): string {
  if (label.length > LONGEST_LABEL) return '…';
  return label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]/gu, '');
}
