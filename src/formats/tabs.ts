import { greatest, sum } from 'd3-array';
import { listed } from '../core/figures';
import { labelKey } from './layout/labels';
import { idColumns, nameIn } from './layout/names';
import type { Item, Layout } from './layout/types';
import { checkTableSize } from './limits';
import { cell, type NamedSheet, type Row, type Sheet } from './table/table';
import type { LeftOutReason } from './types';

/** A workbook's tab, read on its own. */
export interface Tab {
  name: string;
  layout: Layout;
}

/** Numbers in a register start again in every class. */
const REGISTER_NUMBER = /^\d{1,3}$/;

const headingsOf = (row: Row): string =>
  row
    .filter(Boolean)
    .map((title) => labelKey(title.slice(0, 80)))
    .join('\t');

/** Whether the top of a sheet could hold this layout's header. A header may be joined from two rows. */
export function mayRepeat({ header }: Layout, top: Sheet): boolean {
  const cells = new Set(top.rows.flat().map((text) => text.toLowerCase()));
  return header.every((title) => !title || cells.has(title.toLowerCase()));
}

function studentsOf({ rows, person }: Layout): Set<string> {
  const ids = idColumns(person);
  const idIn = (row: Row): string | undefined =>
    ids.map((column) => cell(row, column)).find((id) => id && !REGISTER_NUMBER.test(id));
  // With no name, a row is known only by its cells, which tells a copy of a tab.
  return new Set(rows.map((row) => (idIn(row) ?? (nameIn(row, person) || row.join('\t'))).toLowerCase()));
}

const twinOf = ({ id }: Item, { items }: Layout): Item | undefined => items.find((other) => other.id === id);

function sameQuestions(a: Layout, b: Layout): boolean {
  const agree = <Value>(one?: Value, other?: Value): boolean => one === undefined || (other ?? one) === one;
  return (
    a.system === b.system &&
    headingsOf(a.header) === headingsOf(b.header) &&
    a.header.every((title, column) => !title === !b.header[column]) &&
    a.items.every((item) => {
      const twin = twinOf(item, b);
      return agree(item.max, twin?.max) && agree(item.reference, twin?.reference);
    })
  );
}

/** Whether a tab is another section: the same questions, and mostly other students. The same students took another quiz. */
export function isAnotherSection(tabs: Tab[], layout: Layout): boolean {
  if (!sameQuestions(tabs[0].layout, layout) || layout.rows.length === 0) return false;
  const known = new Set(tabs.flatMap((tab) => [...studentsOf(tab.layout)]));
  const students = studentsOf(layout);
  const shared = [...students].filter((student) => known.has(student)).length;
  return shared <= Math.min(students.size, known.size) / 2;
}

/** One table, in which each tab's name is its students' section unless they have one already. */
export function asSections(tabs: Tab[]): Layout {
  const layouts = tabs.map(({ layout }) => layout);
  // A column that is empty or all numbers in one tab is best judged in a tab where it holds answers.
  const used = ({ items }: Layout): number =>
    sum(items, ({ columns }) => 2 * Number(columns.answer !== undefined) + Number(columns.score !== undefined));
  const lead = greatest(layouts, used) ?? layouts[0];
  const rows = layouts.flatMap((layout) => layout.rows);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), lead.header.length);
  checkTableSize(rows.length, rows.length * width);
  const section = lead.person.section ?? width;
  const put = (row: Row, text: string): Row => {
    while (row.length <= section) row.push('');
    row[section] ||= text;
    return row;
  };
  const leftOut: Layout['leftOut'] = {};
  for (const { name, layout } of tabs) {
    for (const row of layout.rows) put(row, name);
    for (const [reason, left] of Object.entries(layout.leftOut ?? {}) as [LeftOutReason, Row[]][])
      leftOut[reason] = [...(leftOut[reason] ?? []), ...left];
  }
  const items = lead.items.map((item) => {
    const twins = layouts.flatMap((layout) => twinOf(item, layout) ?? []);
    const stated = <Key extends 'max' | 'reference'>(key: Key): Item[Key] =>
      twins.find((twin) => twin[key] !== undefined)?.[key];
    return { ...item, max: stated('max'), reference: stated('reference') };
  });
  const notes = [...new Set(layouts.flatMap((layout) => layout.notes ?? []))];
  return {
    ...lead,
    header: put([...lead.header], 'Tab'),
    rows,
    person: { ...lead.person, section },
    items,
    leftOut,
    notes,
    oddRows: layouts.flatMap(({ oddRows = [] }) => oddRows),
  };
}

/** Says which tabs were read, and names every other that holds anything. */
export function describeTabs(read: Tab[], unread: NamedSheet[]): string[] {
  const names = listed(read.map(({ name }) => `‘${name}’`));
  const others = listed(unread.map(({ name, hidden }) => `‘${name}’${hidden ? ' (hidden)' : ''}`));
  const sections = read.length > 1 ? [`The tabs ${names} were read as sections of one quiz.`] : [];
  if (unread.length === 0) return sections;
  return [
    `${sections[0] ?? `Only the tab ${names} was read.`} Not read: ${others}. ` +
      'To bring in another tab, copy its cells and paste them.',
  ];
}
