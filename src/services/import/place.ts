// Finds the quiz or quizzes that a file belongs to, and lays it there. Nothing is stored yet.
import { group } from 'd3-array';
import { plural } from '../../core/figures';
import { decided, KNOWN_AS } from '../../core/gradebook';
import { loadOwnDecisions } from '../../db/decisions';
import { newId } from '../../db/ids';
import { withClassIds } from '../../formats/combine/classmates';
import { classNameOf, titleOf } from '../../formats/combine/describe';
import { destinationsOf, membersOf, type Destination, type Period } from '../../formats/combine/destination';
import { outlineOf } from '../../formats/combine/outline';
import { withoutStudents } from '../../formats/combine/periods';
import { unusedId } from '../../formats/combine/rename';
import { withoutSection } from '../../formats/combine/section-names';
import { addedPeriod } from '../../formats/combine/sections';
import { updated } from '../../formats/combine/update';
import { describeReading } from '../../formats/messages';
import type { InputFile, Reading } from '../../formats/types';
import { describeDestination } from './destinations';
import { forComparing, type Quiz } from './quiz';
import { askAbout, repliesOf } from './replies';
import type { AskTeacher } from './requests';

interface Arrival {
  file: InputFile;
  reading: Reading;
}

/** More newcomers than this are asked about together. */
const MOST_ASKED_SINGLY = 5;

async function update(quiz: Quiz, stored: Reading, { file, reading }: Arrival, ask: AskTeacher): Promise<void> {
  let replies = file.replies ?? {};
  let result = updated(stored, reading, replies, file.period);
  const explained = decided(await loadOwnDecisions(quiz.id, KNOWN_AS), KNOWN_AS);
  // One reply may raise another doubt.
  for (;;) {
    const open = result.source.doubts.filter(({ key }) => replies[key] === undefined);
    if (open.length === 0) break;
    const known = repliesOf(quiz, open);
    // The class took two names for one student, but the teacher has since said that the first is somebody else.
    const unknown = open
      .filter(({ key }) => known[key] === undefined)
      .map((doubt) => (explained.has(doubt.student ?? '') ? { ...doubt, reply: false } : doubt));
    replies = { ...replies, ...known, ...(await askAbout(file, unknown, ask)) };
    result = updated(stored, reading, replies, file.period);
  }
  quiz.reading = result;
  quiz.added.push({ ...file, replies });
  quiz.outline = {
    ...outlineOf(result, []),
    fileSizes: quiz.outline.fileSizes,
    replies: { ...quiz.outline.replies, ...replies },
  };
}

async function choose(reading: Reading, places: Destination[], quizzes: Quiz[], ask: AskTeacher): Promise<Destination> {
  const [first] = places;
  // Periods that are dropped together need no question.
  const joined = quizzes.find(({ id }) => first.to === 'period' && id === first.id);
  if (places.length === 1 || (joined && joined.added.length > 0 && !joined.keptApart)) return first;
  const [chosen] = await ask({
    about: 'destination',
    file: reading.source.files[0],
    summary: describeReading(reading.gradebook, reading.source),
    options: places.map((destination) => describeDestination(destination, reading, quizzes)),
  });
  return places[chosen];
}

/** Lays a file into a quiz as another period. A title or class name that came from the first file loses its period. */
async function addPeriod(
  quiz: Quiz,
  stored: Reading,
  arrival: Arrival,
  siblings: Quiz[],
  ask: AskTeacher,
): Promise<void> {
  const period = addedPeriod(stored, arrival.reading, membersOf(siblings));
  await update(quiz, stored, { ...arrival, file: { ...arrival.file, ...(period && { period }) } }, ask);
  if (!period) return;
  quiz.periods = [...(quiz.periods ?? []), period.section];
  if (!period.earlier || quiz.title !== titleOf(stored.source)) return;
  const title = unusedId(withoutSection(quiz.title, period.earlier), new Set(siblings.map((other) => other.title)));
  if (!quiz.stored && siblings.length === 0) quiz.className = title;
  quiz.title = title;
}

/** The id of each student's class. One whom no class has goes with their section, or where the teacher says. */
async function classesOf(
  { file, reading }: Arrival,
  periods: Period[],
  quizzes: Quiz[],
  ask: AskTeacher,
): Promise<Map<string, string>> {
  const classes = new Map(periods.flatMap(({ classId, students }) => students.map((id) => [id, classId])));
  const { students } = reading.gradebook;
  const newcomers = students.filter(({ id }) => !classes.has(id));
  const singly = newcomers.length <= MOST_ASKED_SINGLY;
  const options = periods.map(({ classId, students: own }) => ({
    label: quizzes.find((quiz) => quiz.classId === classId)?.className ?? '',
    detail: `It has ${plural(own.length, 'student')} in this file.`,
  }));
  for (const together of group(newcomers, ({ id, section }) => section ?? (singly ? id : '')).values()) {
    const [{ section, name }] = together;
    const fellows = section ? students.filter((student) => student.section === section) : [];
    const homes = [...new Set(fellows.flatMap(({ id }) => classes.get(id) ?? []))];
    const who = together.length === 1 ? `${name} is` : `${name} and ${plural(together.length - 1, 'other')} are`;
    const request = { file: file.name, summary: `${who} in none of your classes yet`, options };
    const classId =
      homes.length === 1 ? homes[0] : periods[(await ask({ about: 'destination', ...request }))[0]].classId;
    for (const { id } of together) classes.set(id, classId);
  }
  return classes;
}

/** Gives the quizzes that the file went to. A new one joins `quizzes`. `only` keeps it within the open class. */
export async function place(
  arrival: Arrival,
  quizzes: Quiz[],
  openClass: string | undefined,
  ask: AskTeacher,
  only = false,
): Promise<Quiz[]> {
  const among = only ? quizzes.filter(({ classId }) => classId === openClass) : quizzes;
  const places = destinationsOf(arrival.reading, await forComparing(arrival.reading, among, openClass), openClass);
  const destination = await choose(arrival.reading, places, quizzes, ask);
  if (destination.to === 'classes') {
    const classes = await classesOf(arrival, destination.periods, quizzes, ask);
    const touched: Quiz[] = [];
    for (const { classId } of destination.periods) {
      const others = arrival.reading.gradebook.students.filter(({ id }) => classes.get(id) !== classId);
      const elsewhere = others.map(({ id, name }) => ({ id, name }));
      const part = { file: { ...arrival.file, elsewhere }, reading: withoutStudents(arrival.reading, elsewhere) };
      touched.push(...(await place(part, quizzes, classId, ask, true)));
    }
    return touched;
  }

  const existing = quizzes.find(({ id }) => 'id' in destination && id === destination.id);
  const classId = existing?.classId ?? (destination.to === 'class' ? destination.classId : newId());
  const siblings = quizzes.filter((quiz) => quiz.classId === classId && quiz !== existing);
  const reading = withClassIds(arrival.reading, membersOf(siblings));
  if (existing?.reading) {
    if (destination.to === 'period')
      await addPeriod(existing, existing.reading, { ...arrival, reading }, siblings, ask);
    else await update(existing, existing.reading, { ...arrival, reading }, ask);
    return [existing];
  }
  const title = unusedId(titleOf(reading.source), new Set(siblings.map((quiz) => quiz.title)));
  const className =
    siblings[0]?.className ?? unusedId(classNameOf(reading.source), new Set(quizzes.map((quiz) => quiz.className)));
  const added = [arrival.file];
  const keptApart = places[0].to === 'period';
  const quiz = {
    id: newId(),
    classId,
    title,
    className,
    reading,
    outline: outlineOf(reading, added),
    added,
    keptApart,
  };
  quizzes.push(quiz);
  return [quiz];
}
