// Lays the classes' summaries side by side, in tables that fit the width of a sheet of paper.
import { group, range, sum } from 'd3-array';
import type { ClassSummary, IdeaSummary } from '../../services/department/summary';
import type { Outcomes, Tally } from '../../services/department/tally';
import { compareNames, formatNumber, plural } from '../../ui/format';

const MOST_COLUMNS = 6;

export interface Column {
  schoolClass: ClassSummary;
  /** Its place among the class's periods. */
  period: number;
}

export interface Row extends Pick<IdeaSummary, 'key' | 'name' | 'isPoint' | 'origin'> {
  /** By class id, then period. */
  tallies: Map<string, IdeaSummary['tallies']>;
  /** Once any period is retested, of the retested ones only. */
  total: Tally;
}

export interface Table {
  columns: Column[];
  rows: Row[];
}

export const tallyAt = ({ tallies }: Row, { schoolClass, period }: Column): Tally | undefined =>
  tallies.get(schoolClass.id)?.[period];

export const heldAfter = (retest: Outcomes): number => retest.still + retest.new;

const CHANGES = ['less common now', 'no better', 'to check', 'not retested'] as const;

function changeIn({ before, perhapsBefore, retest }: Tally): (typeof CHANGES)[number] {
  // Those who held it may all have missed the retest.
  if (!retest || before + heldAfter(retest) + retest.open === 0) return 'not retested';
  if (heldAfter(retest) + retest.open < before) return 'less common now';
  return heldAfter(retest) >= before + perhapsBefore ? 'no better' : 'to check';
}

/** "14 ideas: 9 less common now, 2 no better, 3 not retested". A change counts only if no undecided answer could undo it. */
export function headlineOf(rows: readonly Row[]): string {
  const changed = group(rows, ({ total }) => changeIn(total));
  const parts = CHANGES.flatMap((change) => {
    const { length } = changed.get(change) ?? [];
    return length === 0 ? [] : length === rows.length ? change : `${formatNumber(length)} ${change}`;
  });
  return `${plural(rows.length, 'idea')}: ${parts.join(', ')}`;
}

function totalOf(tallies: Tally[]): Tally {
  const retests = tallies.flatMap(({ retest }) => retest ?? []);
  const all = (outcome: keyof Outcomes): number => sum(retests, (retest) => retest[outcome]);
  return {
    outOf: sum(tallies, ({ outOf }) => outOf),
    before: sum(tallies, ({ before }) => before),
    perhapsBefore: sum(tallies, ({ perhapsBefore }) => perhapsBefore),
    ...(retests.length > 0 && {
      retest: {
        fixed: all('fixed'),
        still: all('still'),
        new: all('new'),
        other: all('other'),
        open: all('open'),
        absent: all('absent'),
      },
    }),
  };
}

function rowOf(same: (IdeaSummary & { classId: string })[]): Row {
  const { key, name, isPoint, origin } = same.find((idea) => idea.name !== undefined) ?? same[0];
  const asked = same.flatMap(({ tallies }) => tallies.filter((tally) => tally !== undefined));
  const counted = asked.some(({ retest }) => retest) ? asked.filter(({ retest }) => retest) : asked;
  return {
    ...{ key, name, isPoint, origin },
    tallies: new Map(same.map(({ classId, tallies }) => [classId, tallies])),
    total: totalOf(counted),
  };
}

/** A row for each idea: the retested first, and then the most widely held, as far as is known now. */
export function rowsOf(classes: readonly ClassSummary[]): Row[] {
  const ideas = classes.flatMap(({ id, ideas: own }) => own.map((idea) => ({ ...idea, classId: id })));
  const held = ({ total: { retest, before } }: Row): number => (retest ? heldAfter(retest) : before);
  return Array.from(group(ideas, ({ key }) => key).values(), rowOf).sort(
    (a, b) =>
      Number(!a.total.retest) - Number(!b.total.retest) ||
      held(b) - held(a) ||
      b.total.before - a.total.before ||
      compareNames(a.name ?? a.origin.text, b.name ?? b.origin.text),
  );
}

/** The classes that have an idea in common, directly or through another class. */
function families(classes: readonly ClassSummary[], rows: readonly Row[]): ClassSummary[][] {
  const familyOf = new Map(classes.map(({ id }) => [id, id]));
  for (const { tallies } of rows) {
    const joined = Array.from(tallies.keys(), (id) => familyOf.get(id) ?? id);
    for (const [id, family] of familyOf) if (joined.includes(family)) familyOf.set(id, joined[0]);
  }
  return [...group(classes, ({ id }) => familyOf.get(id)).values()];
}

/** Classes that share no idea get a table each, and a table that would be too wide goes on in another. */
export function tablesOf(classes: readonly ClassSummary[], rows: readonly Row[]): Table[] {
  return families(classes, rows).flatMap((family) => {
    const all = family
      .flatMap((schoolClass) => schoolClass.periods.map((_, period) => ({ schoolClass, period })))
      .filter((column) => rows.some((row) => tallyAt(row, column)));
    const parts = Math.ceil(all.length / MOST_COLUMNS);
    const size = Math.ceil(all.length / parts);
    return range(parts).map((part) => {
      const columns = all.slice(size * part, size * (part + 1));
      return { columns, rows: rows.filter((row) => columns.some((column) => tallyAt(row, column))) };
    });
  });
}
