import { groups } from 'd3-array';
import { meansNoMark } from '../layout/marks';
import type { Layout } from '../layout/types';
import { cell } from '../table/table';
import type { Person, Slot } from './people';
import type { Report } from './report';

const ABSENT = /^[([]?(abs|absente?|ex|exc|excused|ausente|assente|abwesend|afwezig)\.?[)\]]?$/i;

/** "ABS" may be the right answer, so a cell that repeats the model answer is work. */
function saysAbsent(text: string, { row, item, label }: Slot): boolean {
  if (!ABSENT.test(text)) return false;
  const reference = cell(row, item.columns.reference) || (item.reference ?? item.references?.get(label));
  return text.toLowerCase() !== reference?.toLowerCase();
}

function isAbsence(slots: Slot[]): boolean {
  let said = false;
  for (const slot of slots) {
    const { answer, choice, score } = slot.item.columns;
    for (const column of [answer, choice, score]) {
      const text = cell(slot.row, column);
      if (saysAbsent(text, slot)) said = true;
      else if (text && !(column === score && meansNoMark(text))) return false;
    }
  }
  return said;
}

/** Sets aside what a teacher filled only with "absent" in a home-made sheet, and gives the people who are left. */
export function withoutAbsences(people: Person[], { system, rowPerAnswer }: Layout, report: Report): Person[] {
  if (system !== 'sheet') return people;
  return people.filter((person) => {
    const attempts = rowPerAnswer ? [person.slots] : groups(person.slots, ({ row }) => row).map(([, slots]) => slots);
    const absences = attempts.filter(isAbsence).flat();
    if (absences.length === 0) return true;
    for (const slot of absences) slot.superseded = true;
    person.slots = person.slots.filter(({ superseded }) => !superseded);
    if (person.slots.length > 0) person.row = person.slots[0].row;
    else report.leaveOut('no attempt', person.name || person.id);
    return person.slots.length > 0;
  });
}
