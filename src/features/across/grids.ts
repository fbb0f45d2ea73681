import { max, sum } from 'd3-array';

import { isInPile } from '../../core/gradebook';
import type { AnswerId, Pattern } from '../../core/ideas';
import type { Shown } from '../../state/shown.svelte';
import { formatNumber, percent } from '../../ui/format';

/** Whom or what a heat map's rows stand for. */
export type Side = 'student' | 'question';

export interface Cell {
  value: number;
  text: string;
}

/** A heat map's column: its cell for a student or a question, where there is one. */
export type Column = (id: string) => Cell | undefined;

export interface Grid {
  ids: string[];
  cells: (Cell | undefined)[][];
  /** From 0 to 1, on a square-root scale so that small values show beside the highest. */
  shades: (number | null)[][];
}

function countBy(answers: readonly AnswerId[], side: Side): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { [side]: id } of answers) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** How many of each student's answers, or what share of each question's, show the pattern. */
export function countColumn(
  pattern: Pattern,
  side: Side,
  quiz: Pick<Shown, 'answer' | 'answersTo' | 'questions'>,
): Column {
  const counts = countBy(pattern.answers, side);
  if (side === 'question') {
    return (id) => {
      const question = quiz.questions.get(id);
      const [count = 0, all] = [counts.get(id), sum(quiz.answersTo(id), (one) => Number(!isInPile(one, question)))];
      return all === 0
        ? undefined
        : { value: count / all, text: count ? `${formatNumber(count)} of ${formatNumber(all)}` : '0' };
    };
  }
  const questions = [...countBy(pattern.answers, 'question').keys()];
  const cells: Cell[] = [];
  return (id) => {
    const value = counts.get(id) ?? 0;
    const wasAsked = value > 0 || questions.some((question) => quiz.answer(id, question));
    return wasAsked ? (cells[value] ??= { value, text: formatNumber(value) }) : undefined;
  };
}

export function chanceColumn(chances: ReadonlyMap<string, number> | undefined): Column {
  return (id) => {
    const value = chances?.get(id);
    return value === undefined ? undefined : { value, text: percent(value) };
  };
}

/** The rows that have anything to show, the fullest first. */
export function gridOf(ids: string[], columns: Column[]): Grid {
  const rows = ids
    .map((id) => {
      const cells = columns.map((column) => column(id));
      return { id, cells, total: sum(cells, (cell) => cell?.value) };
    })
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.total - a.total);
  const highest = max(rows, ({ cells }) => max(cells, (cell) => cell?.value)) ?? 1;
  return {
    ids: rows.map(({ id }) => id),
    cells: rows.map(({ cells }) => cells),
    shades: rows.map(({ cells }) => cells.map((cell) => (cell ? Math.sqrt(cell.value / highest) : null))),
  };
}
