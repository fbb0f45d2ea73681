import { withDistinctIds } from './items';
import type { Item, ItemRole, Layout, PersonRole } from './types';

/** `score` is the mark for the answer on its left; `marks` is a question of its own that has no answers. */
export type ColumnRole = PersonRole | ItemRole | 'marks' | 'ignore';

/** The roles that a teacher changed, by column position. */
export type Correction = Record<number, ColumnRole>;

/** Corrections by the shape of file that they are for. */
export type Corrections = Record<string, Correction>;

const ITEM_ROLES = new Set<string>([
  'question',
  'wording',
  'answer',
  'score',
  'max',
  'reference',
  'choice',
  'misconception',
  'idea',
]);

/** Files of one shape have the same headings, in any letter case. */
export function shapeOf({ system, header }: Layout): string {
  return [system, ...header].join('\t').toLowerCase();
}

export function rolesOf({ header, person, items, rowPerAnswer }: Layout): ColumnRole[] {
  const roles = header.map((): ColumnRole => 'ignore');
  const assign = (role: string, column: number | undefined): void => {
    if (column !== undefined && roles[column] === 'ignore') roles[column] = role as ColumnRole;
  };
  for (const [role, column] of Object.entries(person)) assign(role, column);
  for (const { columns, id } of items) {
    if (!rowPerAnswer && id !== undefined && columns.answer === undefined) assign('marks', columns.score);
    for (const [role, column] of Object.entries(columns)) assign(role, column);
  }
  return roles;
}

/** A correction with one more column changed. A role that only one column can have is taken from any other. */
export function correctedRoles(
  recognised: ColumnRole[],
  correction: Correction,
  column: number,
  role: ColumnRole,
  rowPerAnswer: boolean,
): Correction {
  const single = role !== 'ignore' && (rowPerAnswer || (role !== 'marks' && !ITEM_ROLES.has(role)));
  const roles = recognised.map((original, at) => {
    const current = correction[at] ?? original;
    return at === column ? role : single && current === role ? 'ignore' : current;
  });
  return Object.fromEntries([...roles.entries()].filter(([at, now]) => now !== recognised[at]));
}

function without<Role extends string>(
  columns: Partial<Record<Role, number>>,
  changed: Correction,
): Partial<Record<Role, number>> {
  const kept = Object.entries<number | undefined>(columns).filter(
    ([, column]) => column !== undefined && !(column in changed),
  );
  return Object.fromEntries(kept) as Partial<Record<Role, number>>;
}

const firstColumn = ({ columns }: Item): number =>
  Math.min(...Object.values(columns).filter((column) => column !== undefined));

/** The layout as the teacher corrected it. A question keeps its id through any change to its columns. */
export function withCorrection(layout: Layout, correction: Correction = {}): Layout {
  const changes = Object.entries(correction).map(([column, role]) => ({ column: Number(column), role }));
  if (changes.length === 0) return layout;
  const person = without(layout.person, correction);
  const items = layout.items.map((item) => ({ ...item, columns: without(item.columns, correction) }));
  const rowPerAnswer =
    layout.rowPerAnswer ||
    (changes.some(({ role }) => role === 'question') && !layout.items.some(({ id }) => id === undefined));
  if (rowPerAnswer && !layout.rowPerAnswer)
    items.splice(0, items.length, { columns: Object.assign({}, ...items.map(({ columns }) => columns)) });

  for (const { column, role } of changes) {
    const own = items[layout.items.findIndex(({ columns }) => Object.values(columns).includes(column))];
    if (own) own.numbersInDoubt = false;
    if (role === 'ignore') continue;
    if (role !== 'marks' && !ITEM_ROLES.has(role)) {
      person[role as PersonRole] = column;
      continue;
    }
    const part = role === 'marks' ? 'score' : (role as ItemRole);
    const opens = role === 'answer' || role === 'marks';
    const ownIsFree = own && own.columns[part] === undefined && (role === 'answer' || own.columns.answer === undefined);
    const left = items.filter((item) => firstColumn(item) < column).sort((a, b) => firstColumn(b) - firstColumn(a))[0];
    const joins = left && (part !== 'score' || left.columns.score === undefined) ? left : undefined;
    const item = rowPerAnswer ? items[0] : opens ? ownIsFree && own : (joins ?? own);
    if (item) {
      item.columns[part] = column;
      if (part === 'score' && own && own !== item) item.max ??= own.max;
    } else items.push({ id: layout.header[column] || `Column ${column + 1}`, columns: { [part]: column } });
  }
  const kept = withDistinctIds(items).filter(
    ({ columns }) => (columns.answer ?? columns.score ?? columns.choice) !== undefined,
  );
  const ordered = kept.sort((a, b) => firstColumn(a) - firstColumn(b));
  return {
    ...layout,
    person,
    items: ordered,
    rowPerAnswer,
    loose: layout.loose ?? (rowPerAnswer && !layout.rowPerAnswer),
  };
}
