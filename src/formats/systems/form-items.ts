import { oneOf, personColumns, personRoleOf } from '../layout/labels';
import type { Item, Layout, PersonColumns, PersonRole } from '../layout/types';
import { cell, rewrite, type Row, type Table } from '../table/table';

const isTeachersColumn = oneOf(
  'total, total score, total points, %, percent, grade, comments, feedback, notes, remarks',
);

/** A title that clashes with one of the form's own columns gains a digit. */
function labelOf({ wording = '' }: Item): string {
  return wording.replace(/^(name|e-?mail|id|nom|nombre|nome|naam)\d$/i, '$1');
}

function asksWho(item: Item, rows: Row[]): boolean {
  const { max, columns } = item;
  const role = personRoleOf(labelOf(item));
  if (role === undefined || role === 'stamp' || role === 'attempt') return false;
  return max === undefined ? !rows.some((row) => /[1-9]/.test(cell(row, columns.score))) : max === 0;
}

/** Sorts a form's items. One with no points that asks who the student is supplies the name or id that the form lacks. */
export function formItems({ rows }: Table, own: PersonColumns, all: Item[]): Pick<Layout, 'person' | 'items'> {
  const who = all.filter((item) => item.columns.answer !== undefined && asksWho(item, rows));
  const typed = personColumns(who.map(labelOf));
  const person = { ...own };
  const identified = rows.some((row) => cell(row, own.id) || cell(row, own.email));
  for (const [asked, index] of Object.entries(typed) as [PersonRole, number][]) {
    const column = who[index].columns.answer;
    // The form's own record of who answered outranks what they typed.
    const role = asked === 'id' && identified ? 'sisId' : asked;
    const filled = rows.some((row) => cell(row, person[role]));
    if (filled) rewrite(rows, person[role], (text, row) => text || cell(row, column));
    else person[role] = column;
  }
  const added = (item: Item): boolean => item.columns.score === undefined && isTeachersColumn(item.wording ?? '');
  return { person, items: all.filter((item) => !who.includes(item) && !added(item)) };
}

/** Each of the columns as an item with answers and no marks. */
export function unmarkedItems(header: Row, columns: number[]): Item[] {
  return columns
    .filter((answer) => header[answer])
    .map((answer) => ({ id: header[answer], wording: header[answer], columns: { answer } }));
}
