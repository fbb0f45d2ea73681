// A paper quiz as a reading, like a file's: every student has an answer to every question, with no text and no mark.
import { InputError } from '../../core/errors';
import { formatNumber } from '../../core/figures';
import type { Question } from '../../core/gradebook';
import { unusedId } from '../combine/rename';
import { checkPaperCount, LIMITS } from '../limits';
import type { Reading, RosterEntry } from '../types';
import { handlesOf } from './list';
import type { Listed, PaperQuestion, PaperQuiz } from './types';

export const MOST_MARKS = 1000;

/** Throws what a teacher would have to mend first. */
export function checkPaper({ students, questions }: Omit<PaperQuiz, 'system'>): void {
  if (students.length === 0) throw new InputError('The quiz has no students yet.');
  if (questions.length === 0) throw new InputError('The quiz has no questions yet.');
  checkPaperCount('students', students.length);
  checkPaperCount('questions', questions.length);
  checkPaperCount('answers', students.length * questions.length);
  if (students.some(({ name }) => !name.trim())) throw new InputError('A student has no name.');
  for (const [at, { text, max }] of questions.entries()) {
    if (!(max > 0 && max <= MOST_MARKS))
      throw new InputError(`Give question ${at + 1} its marks: a number above 0, up to ${formatNumber(MOST_MARKS)}.`);
    if (text.length > LIMITS.answerLength)
      throw new InputError(`Question ${at + 1} is over the limit of ${formatNumber(LIMITS.answerLength)} characters.`);
  }
}

function questionsOf(asked: PaperQuestion[]): Question[] {
  const taken = new Set(asked.flatMap(({ id }) => id ?? []));
  return asked.map(({ text, max, ...known }, at) => {
    const id = known.id ?? unusedId(`Q${at + 1}`, taken);
    return { id, text: text.trim() || id, kind: 'marks', onPaper: true, max };
  });
}

function entryOf(student: string, listed: Listed, isCanvas: boolean): RosterEntry {
  const { canvasId, schoolId, email, login, section, otherNames, unidentified } = listed;
  const ids = isCanvas ? { id: canvasId, sisId: schoolId } : { id: schoolId };
  const facts = Object.entries({ ...ids, email, login, section, otherNames, unidentified });
  return { student, ...Object.fromEntries(facts.filter(([, value]) => value !== undefined)) };
}

/** Whoever has an id keeps it. A newcomer gets none of those `inClass`, which are other students'. */
export function paperReading(quiz: PaperQuiz, inClass: Iterable<string> = []): Reading {
  checkPaper(quiz);
  const taken = new Set([...inClass, ...quiz.students.flatMap(({ student }) => student ?? [])]);
  const students = quiz.students.map((listed) => {
    const { student, section } = listed;
    const name = listed.name.trim();
    const wanted = handlesOf(listed).at(0) ?? name;
    const telling = taken.has(wanted) && (wanted === name ? section : name);
    return {
      id: student ?? unusedId(telling ? `${wanted} (${telling})` : wanted, taken),
      name,
      ...(section && { section }),
    };
  });
  const questions = questionsOf(quiz.questions);
  const isCanvas = quiz.system === 'canvas' || quiz.students.some(({ canvasId }) => canvasId);
  return {
    gradebook: {
      students,
      questions,
      answers: students.flatMap(({ id: student }) =>
        questions.map(({ id: question }) => ({ student, question, text: '', score: null })),
      ),
    },
    source: {
      system: isCanvas ? 'canvas' : quiz.system,
      format: 'On paper',
      files: [],
      roster: students.map(({ id }, at) => entryOf(id, quiz.students[at], isCanvas)),
      leftOut: [],
      notes: [],
      doubts: [],
    },
  };
}
