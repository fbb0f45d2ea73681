// Enough of a quiz to tell whether a file may belong to it, so that an import need not load the quiz itself.
import { group } from 'd3-array';
import type { Answer, Question } from '../../core/gradebook';
import type { Person } from '../../core/privacy';
import { peopleIn } from '../people';
import type { InputFile, Reading } from '../types';
import { identified, type Identified } from './classmates';
import { bareName, isUnworded } from './match';
import { nameKey } from './names';

const SAMPLED_STUDENTS = 16;
const SAMPLED_ANSWERS = 10;
const SAMPLED_LETTERS = 30;

interface Sample {
  name: string;
  stamp?: string;
  /** By question, in the quiz's order. */
  texts: string[];
  marks: string[];
}

export interface Outline {
  questions: Question[];
  members: Identified[];
  /** Everybody whom its files name, for the name gate. */
  people: Person[];
  samples: Sample[];
  firstFile?: string;
  /** The size of each of its files, by which one that is brought again is found. */
  fileSizes: number[];
  /** The teacher's latest reply under each doubt key. */
  replies: Record<string, boolean>;
}

function samplesOf({ gradebook, source }: Reading, wanted: (name: string, position: number) => boolean): Sample[] {
  const names = new Map(
    gradebook.students
      .map((student): [string, string] => [student.id, nameKey(bareName(student))])
      .filter(([, name], position) => wanted(name, position)),
  );
  const answers = group(
    gradebook.answers.filter(({ student }) => names.has(student)),
    ({ student }) => student,
  );
  const questions = gradebook.questions.slice(0, SAMPLED_ANSWERS);
  return source.roster.flatMap(({ student, stamp }) => {
    const name = names.get(student);
    if (name === undefined) return [];
    const own = questions.map(({ id }): Answer | undefined => answers.get(student)?.find((one) => one.question === id));
    const texts = own.map((answer) => answer?.text.slice(0, SAMPLED_LETTERS) ?? '');
    return { name, stamp, texts, marks: own.map((answer) => String(answer?.score ?? '')) };
  });
}

export function outlineOf(reading: Reading, files: InputFile[]): Outline {
  const step = Math.ceil(reading.gradebook.students.length / SAMPLED_STUDENTS);
  return {
    questions: reading.gradebook.questions,
    members: identified(reading),
    people: peopleIn(reading),
    samples: samplesOf(reading, (_, position) => position % step === 0),
    firstFile: reading.source.files[0],
    fileSizes: files.map(({ bytes }) => bytes.length),
    replies: Object.fromEntries(files.flatMap(({ replies = {} }) => Object.entries(replies))),
  };
}

/** From 0 to 1. Undefined where the two have nothing to compare. */
function likenessOfSamples(old: Sample, fresh: Sample): number | undefined {
  if (old.stamp?.includes(':') && old.stamp === fresh.stamp) return 1;
  const field = old.texts.some(Boolean) && fresh.texts.some(Boolean) ? 'texts' : 'marks';
  const compared = old[field].filter((value, at) => value && fresh[field][at]);
  if (compared.length === 0) return undefined;
  const inPlace = old[field].filter((value, at) => value && value === fresh[field][at]).length;
  // A question may have been put in before the others.
  const anywhere = old.texts.filter((text) => text.length > 8 && fresh.texts.includes(text)).length;
  return Math.min(1, Math.max(inPlace, anywhere) / compared.length);
}

/** How much of a stored quiz's sampled work a reading holds too, from 0 to 1. Undefined where none can be compared. */
export function likenessTo({ samples }: Outline, reading: Reading): number | undefined {
  const names = new Set(samples.map(({ name }) => name));
  const fresh = group(
    samplesOf(reading, (name) => names.has(name)),
    ({ name }) => name,
  );
  const best = samples.flatMap((old) => {
    const shares = fresh.get(old.name)?.flatMap((sample) => likenessOfSamples(old, sample) ?? []) ?? [];
    return shares.length > 0 ? shares.reduce((a, b) => Math.max(a, b)) : [];
  });
  return best.length > 0 ? best.reduce((a, b) => a + b) / best.length : undefined;
}

/** Every quiz has a question 1, so numbers alone are no sign that it is the same quiz. */
export function hasNumbersOnly(questions: Question[]): boolean {
  return questions.every(isUnworded);
}
