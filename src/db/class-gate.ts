import { NAME_RULINGS, parseDecisions } from '../core/gradebook';
import { nameGate, namesOfClass, type Mask, type NameGate, type Person } from '../core/privacy';
import { peopleIn } from '../formats/people';
import { db } from './schema';

/** The name gate for words that leave a class. It reads a quiz itself only where the quiz has no outline yet. */
export async function classGate(classId: string): Promise<Mask> {
  const ids = await db.assessments.where({ classId }).primaryKeys();
  const [outlines, rulings] = await Promise.all([
    db.outlines.bulkGet(ids),
    db.decisions.where({ owner: classId, kind: NAME_RULINGS.name }).toArray(),
  ]);
  const people = new Map<string, Person>();
  for (const [at, id] of ids.entries()) {
    const listed = outlines[at]?.outline.people;
    const reading = listed ? undefined : (await db.readings.get(id))?.reading;
    for (const person of listed ?? (reading ? peopleIn(reading) : [])) people.set(JSON.stringify(person), person);
  }
  let gate: NameGate | undefined;
  return (text) => (gate ??= nameGate(namesOfClass([...people.values()]), parseDecisions(rulings)))(text);
}

export type Gates = (classId: string) => Mask;

/** The gates of these classes. Any other class's lets nothing through. */
export async function classGates(classIds: Iterable<string>): Promise<Gates> {
  const gates = new Map<string, Mask>();
  for (const id of new Set(classIds)) gates.set(id, await classGate(id));
  return (classId) => gates.get(classId) ?? (() => '');
}
