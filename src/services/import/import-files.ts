import { listed } from '../../core/figures';
import type { OnProgress } from '../../core/progress';
import { editAssessment, loadClass } from '../../db/classes';
import {
  addAssessment,
  keepOutlines,
  loadCorrections,
  rememberCorrection,
  loadFiles,
  replaceReading,
} from '../../db/imports';
import { undoably } from '../../db/undo-import';
import { datesOf } from '../../formats/combine/describe';
import { describeShares } from '../../formats/combine/shares';
import type { Rescaling } from '../../formats/export/guesses';
import type { Corrections } from '../../formats/layout/recall';
import { checkFileSize } from '../../formats/limits';
import { readEach } from '../../formats/read';
import type { InputFile } from '../../formats/types';
import { place } from './place';
import { previewed } from './preview';
import { knownQuizzes, type Quiz } from './quiz';
import { settleDoubts } from './replies';
import type { AskTeacher } from './requests';
import { writesOf, type Write } from './writes';

export interface Imported {
  /** The quiz to open. */
  id: string;
  /** What happened, where the Overview does not show it all. */
  message?: string;
  /** False where the files were there already. */
  changed: boolean;
}

const MOST_NAMED = 4;

async function bytesOf(file: File): Promise<InputFile> {
  checkFileSize(file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** The quiz that has this very file. Read again, it could only bring back what a newer one replaced. */
async function holderOf({ bytes }: InputFile, quizzes: Quiz[]): Promise<Quiz | undefined> {
  const isSame = (other: InputFile): boolean =>
    other.bytes.length === bytes.length && other.bytes.every((byte, at) => byte === bytes[at]);
  let sharer: Quiz | undefined;
  for (const quiz of quizzes) {
    const stored = quiz.outline.fileSizes.includes(bytes.length) ? await loadFiles(quiz.id) : [];
    const copy = [...stored, ...quiz.added].find(isSame);
    // A file that was shared between classes is all there only while they are.
    if (copy && (!copy.elsewhere || sharer)) return sharer ?? quiz;
    if (copy) sharer = quiz;
  }
  return undefined;
}

async function store(writes: Write[], untouched: Quiz[], files: string[], learnt: Corrections): Promise<Rescaling[]> {
  const dates = datesOf(
    writes.map(({ reading }) => reading.source),
    Date.now(),
  );
  const rescalings: Rescaling[] = [];
  await undoably(files, writes, async () => {
    for (const [index, { id, classId, className, title, stored, added, reading, moved }] of writes.entries()) {
      if (stored) {
        rescalings.push(...(await replaceReading(stored, reading, [...(await loadFiles(id)), ...added], moved)));
        if (title !== stored.title) await editAssessment(stored, { title });
      } else {
        const target = (await loadClass(classId)) ? classId : { id: classId, name: className, asksName: true };
        // Files that came together are no update of one another.
        const first = { ...reading, source: { ...reading.source, update: undefined } };
        await addAssessment(target, { id, title, date: dates[index], reading: first, files: added });
      }
    }
    for (const [key, correction] of Object.entries(learnt)) await rememberCorrection(key, correction);
    await keepOutlines(untouched);
  });
  return rescalings;
}

function describeImport(touched: Quiz[], knownClasses: Set<string>): string | undefined {
  const [{ stored, title, classId, className, periods }] = touched;
  if (touched.length > 1) {
    const inClasses = touched.some((quiz) => quiz.classId !== classId);
    const names = touched.map((quiz) =>
      inClasses && quiz.className !== quiz.title ? `${quiz.title} (${quiz.className})` : quiz.title,
    );
    return `${touched.length} quizzes were ${touched.every((quiz) => quiz.stored) ? 'updated' : 'read'}: ${names.join(', ')}.`;
  }
  if (stored && periods) {
    const names = listed(periods);
    return `${names} ${periods.length > 1 ? 'were' : 'was'} added to ‘${title}’. What you have decided holds for every period.`;
  }
  if (stored) return `‘${title}’ was updated. Your marks and groups are kept.`;
  return knownClasses.has(classId) ? `‘${title}’ was added to ${className}.` : undefined;
}

function describeRespelt(written: Write[]): string | undefined {
  const pairs = [
    ...new Set(written.flatMap(({ respelt }) => respelt.map(([typed, known]) => `‘${typed}’ to ${known}`))),
  ];
  if (pairs.length === 0) return undefined;
  const rest = pairs.length > MOST_NAMED ? [`${pairs.length - MOST_NAMED} more`] : [];
  return `Matched by name: ${listed([...pairs.slice(0, MOST_NAMED), ...rest])}.`;
}

/** Many new names are a new period, and no slips of typing. */
function describeStrangers(written: Write[]): string | undefined {
  const names = [...new Set(written.flatMap(({ strangers }) => strangers))];
  if (names.length === 0 || names.length > MOST_NAMED) return undefined;
  return `New to the class: ${listed(names)}. If that is somebody’s other name, merge them under Students.`;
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
  const quizzes = await knownQuizzes(openClass);
  const knownClasses = new Set(quizzes.map(({ classId }) => classId));

  const touched = new Set<Quiz>();
  const holders: Quiz[] = [];
  const learnt: Corrections = {};
  for (const unsettled of results) {
    const holder = await holderOf(unsettled.file, quizzes);
    if (holder) holders.push(holder);
    else {
      const result = await settleDoubts(await previewed(unsettled, quizzes, learnt, ask), quizzes, openClass, ask);
      for (const quiz of await place(result, quizzes, openClass, ask)) touched.add(quiz);
    }
  }
  if (touched.size === 0) {
    const [{ id, title }] = holders;
    const these = results.length > 1 ? 'these files' : 'this file';
    return { id, changed: false, message: `‘${title}’ already has ${these}, so nothing was changed.` };
  }
  onProgress(0.8);
  const written = writesOf([...touched], quizzes);
  const rescalings = await store(
    written,
    quizzes.filter((quiz) => !touched.has(quiz)),
    chosen.map(({ name }) => name),
    learnt,
  );
  const { id } = written.find(({ classId }) => classId === openClass) ?? written[0];
  const said = [
    describeImport(written, knownClasses),
    describeShares(rescalings),
    describeRespelt(written),
    describeStrangers(written),
  ].filter(Boolean);
  return { id, changed: true, message: said.join(' ') || undefined };
}
