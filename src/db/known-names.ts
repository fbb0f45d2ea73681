import { KNOWN_AS, set } from '../core/gradebook';
import { isSameSection } from '../formats/assemble/same-person';
import { identified } from '../formats/combine/classmates';
import { nameKey } from '../formats/combine/names';
import type { Reading } from '../formats/types';
import { decidedElsewhere, writeChanges } from './decisions';
import { db } from './schema';
import type { Assessment } from './types';

/**
 * A name that the teacher has said is a classmate's is theirs again, where the quiz lacks that classmate. Only a name that is
 * new to the quiz is looked at, so call it in the import's transaction, before the reading is stored.
 */
export async function takeKnownNames(quiz: Pick<Assessment, 'id' | 'classId'>, reading: Reading): Promise<void> {
  const said = new Map((await decidedElsewhere(quiz, KNOWN_AS)).map(([, one]) => [nameKey(one.typed), one]));
  if (said.size === 0) return;
  const stored = (await db.readings.get(quiz.id))?.reading.gradebook.students ?? [];
  const before = new Set(stored.map(({ name }) => nameKey(name)));
  const present = new Set(reading.gradebook.students.map(({ id }) => id));
  const changes = identified(reading).flatMap(({ id, name, section = '', knownByName }) => {
    const known = knownByName && !before.has(nameKey(name)) ? said.get(nameKey(name)) : undefined;
    const fits = known && !present.has(known.classmate.id) && isSameSection(known.classmate.section ?? '', section);
    return fits ? set(KNOWN_AS, id, known) : [];
  });
  await writeChanges(quiz, changes);
}
