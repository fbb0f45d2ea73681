import { cell, partition, type Row } from '../table/table';
import { oneOf } from './labels';
import { identityColumns } from './names';
import type { Layout } from './types';

export const isSummaryLabel = oneOf(
  `average, averages, class average, average score, avg, mean, class mean, median, mode, total, totals, class total,
  grand total, minimum, highest, lowest, standard deviation, std dev, stdev, % correct, moyenne, moyenne de la classe,
  médiane, durchschnitt, mittelwert, summe, promedio, média, gemiddelde, date, due date, topic, weight`,
);

/** An export less the rows of totals or averages that a teacher added to it. */
export function withoutAddedRows(layout: Layout): Layout {
  const identity = identityColumns(layout.person);
  const answers = new Set(layout.items.map(({ columns }) => columns.answer));
  const isAdded = (row: Row): boolean => {
    const first = row.findIndex(Boolean);
    return (
      !answers.has(first) &&
      identity.every((column) => column === first || !cell(row, column)) &&
      isSummaryLabel(cell(row, first))
    );
  };
  const [added, rows] = partition(layout.rows, isAdded);
  return { ...layout, rows, leftOut: { ...layout.leftOut, summary: [...(layout.leftOut?.summary ?? []), ...added] } };
}
