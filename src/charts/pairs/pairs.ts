import { formatNumber, plural } from '../../ui/format';

export interface Item {
  /** As on its card. */
  number: number;
  name: string;
}

export interface Pair {
  /** Places among the items. The first is the lower. */
  first: number;
  second: number;
  both: number;
  expected: number;
  tie?: 'together' | 'apart';
}

export const TIES = {
  together: { label: 'More than chance', sign: '▲', colour: 'var(--series-1)' },
  apart: { label: 'Fewer than chance', sign: '▼', colour: 'var(--series-2)' },
  chance: { label: 'Could be chance', sign: '', colour: 'var(--series-none)' },
};

export function countInWords({ both, expected }: Pair): string {
  return `${plural(both, 'answer has', 'answers have')} both, where chance would give ${formatNumber(Math.round(expected))}`;
}
