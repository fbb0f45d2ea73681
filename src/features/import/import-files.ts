import type { OnProgress } from '../../core/progress';
import { addAssessment, loadCorrections, loadFiles, loadQuizzes, replaceReading } from '../../db/imports';
import { db, newId, type Assessment } from '../../db/schema';
import { withClassIds } from '../../formats/combine/classmates';
import { classNameOf, dateOf, titleOf } from '../../formats/combine/describe';
import { destinationsOf, type Destination, type KnownQuiz } from '../../formats/combine/destination';
import { unusedId, withLocalIds } from '../../formats/combine/rename';
import { updated } from '../../formats/combine/update';
import { checkFileSize } from '../../formats/limits';
import { readEach } from '../../formats/read';
import type { FileReading } from '../../formats/read-book';
import type { InputFile, Reading } from '../../formats/types';
import { describeReading } from '../../formats/wording';
import { describeDestination } from './destinations';
import type { AskTeacher } from './requests';

/** A quiz as the import would leave it. */
export interface Quiz extends KnownQuiz {
  title: string;
  className: string;
  /** Unset for one that this import adds. */
  stored?: Assessment;
  /** The files that this import brings to it. */
  added: InputFile[];
}

export interface Imported {
  /** The quiz to open. */
  id: string;
  /** What happened, where the Overview does not show it all. */
  message?: string;
}

async function bytesOf(file: File): Promise<InputFile> {
  checkFileSize(file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function settleDoubts(result: FileReading, ask: AskTeacher): Promise<FileReading> {
  const { doubts } = result.reading.source;
  if (doubts.length === 0) return result;
  const chosen = await ask({ about: 'doubts', file: result.file.name, doubts });
  const replies = Object.fromEntries(doubts.map(({ key }, index) => [key, chosen[index] === 1]));
  return (await readEach([{ ...result.file, replies }]))[0];
}

async function destinationOf(
  reading: Reading,
  quizzes: Quiz[],
  openClass: string | undefined,
  ask: AskTeacher,
): Promise<Destination> {
  const destinations = destinationsOf(reading, quizzes, openClass);
  if (destinations.length === 1) return destinations[0];
  const [chosen] = await ask({
    about: 'destination',
    file: reading.source.files[0],
    summary: describeReading(reading.gradebook, reading.source),
    options: destinations.map((destination) => describeDestination(destination, reading, quizzes)),
  });
  return destinations[chosen];
}

function place({ file, reading: read }: FileReading, destination: Destination, quizzes: Quiz[]): Quiz {
  const existing = quizzes.find(({ id }) => destination.to === 'update' && id === destination.id);
  const classId = existing?.classId ?? (destination.to === 'class' ? destination.classId : newId());
  const siblings = quizzes.filter((quiz) => quiz.classId === classId && quiz !== existing);
  const reading = withClassIds(
    read,
    siblings.map((sibling) => sibling.reading),
  );
  if (existing) {
    existing.reading = updated(existing.reading, reading);
    existing.added.push(file);
    return existing;
  }
  const title = unusedId(titleOf(reading.source), new Set(siblings.map((quiz) => quiz.title)));
  const className =
    siblings[0]?.className ?? unusedId(classNameOf(reading.source), new Set(quizzes.map((quiz) => quiz.className)));
  const quiz = { id: newId(), classId, title, className, reading, added: [file] };
  quizzes.push(quiz);
  return quiz;
}

/** A file that is brought again moves to the end of a quiz's files, so that they do not pile up. */
function withFiles(stored: InputFile[], added: InputFile[]): InputFile[] {
  const same = (a: Uint8Array, b: Uint8Array): boolean =>
    a.length === b.length && a.every((byte, at) => byte === b[at]);
  const all = [...stored, ...added];
  return all.filter((file, index) => !all.slice(index + 1).some((later) => same(later.bytes, file.bytes)));
}

function store(quizzes: Quiz[]): Promise<void> {
  const now = Date.now();
  return db.transaction('rw', db.tables, async () => {
    for (const [index, { id, classId, className, title, stored, added, reading: read }] of quizzes.entries()) {
      const reading = withLocalIds(read, id);
      if (stored) await replaceReading(stored, reading, withFiles(await loadFiles(id), added));
      else {
        const target = (await db.classes.get(classId)) ? classId : { id: classId, name: className };
        await addAssessment(target, { id, title, date: dateOf(reading.source) ?? now + index, reading, files: added });
      }
    }
  });
}

/** Reads files, finds where each belongs, and stores all of them or none. It runs in a worker. */
export async function importFiles(
  chosen: File[],
  openClass: string | undefined,
  ask: AskTeacher,
  onProgress: OnProgress,
): Promise<Imported> {
  const files = await Promise.all(chosen.map(bytesOf));
  const results = await readEach(files, await loadCorrections(), (share) => onProgress(0.7 * share));
  const quizzes = (await loadQuizzes())
    .filter(({ schoolClass }) => !schoolClass.invented || schoolClass.id === openClass)
    .map(({ assessment, schoolClass, reading }): Quiz => ({
      ...assessment,
      className: schoolClass.name,
      stored: assessment,
      reading,
      added: [],
    }));
  const known = new Set(quizzes.map(({ classId }) => classId));

  const touched = new Set<Quiz>();
  for (const unsettled of results) {
    const result = await settleDoubts(unsettled, ask);
    touched.add(place(result, await destinationOf(result.reading, quizzes, openClass, ask), quizzes));
  }
  onProgress(0.8);
  await store([...touched]);

  const [{ id, stored, title, classId, className }] = touched;
  if (touched.size > 1)
    return { id, message: `${touched.size} quizzes were read: ${[...touched].map((quiz) => quiz.title).join(', ')}.` };
  if (stored) return { id, message: `‘${title}’ was updated. Your marks and groups are kept.` };
  return { id, message: known.has(classId) ? `‘${title}’ was added to ${className}.` : undefined };
}
