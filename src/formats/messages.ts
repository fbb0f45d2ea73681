import { formatNumber, plural } from '../core/figures';
import type { Gradebook } from '../core/gradebook';
import type { Concern } from './layout/types';
import { excerpt } from './table/table';
import type { Doubt, LeftOut, LeftOutReason, Reading, UnreadColumn, Update } from './types';

// What a reading says of itself, in the same words on the screen and on the command line.

const LEFT_OUT: Record<LeftOutReason, [one: string, many: string]> = {
  'earlier attempt': ['earlier attempt', 'earlier attempts'],
  'unfinished attempt': ['unfinished attempt', 'unfinished attempts'],
  'no attempt': ['student with no attempt', 'students with no attempt'],
  preview: ['preview', 'previews'],
  summary: ['row that is no student’s', 'rows that are no student’s'],
  title: ['title row', 'title rows'],
  'no student': ['answer with no student', 'answers with no student'],
  'no question': ['row with no question', 'rows with no question'],
};

/** Listed only with the details: nobody misses a title or an average, and earlier attempts are kept. */
const UNMISSED: LeftOutReason[] = ['title', 'summary', 'earlier attempt'];

export function describeLeftOut({ reason, count }: LeftOut): string {
  return plural(count, ...LEFT_OUT[reason]);
}

/** "Canvas quiz: 28 students, 6 questions, 2 unmarked; 3 unfinished attempts left out" */
export function describeReading(
  { students, questions, answers }: Gradebook,
  { format, leftOut }: Reading['source'],
): string {
  const pointless = new Set(questions.flatMap(({ id, worthNothing }) => (worthNothing ? id : [])));
  const unmarked = answers.filter(({ score, question }) => score === null && !pointless.has(question)).length;
  const read = [plural(students.length, 'student'), plural(questions.length, 'question')];
  if (unmarked > 0) read.push(`${formatNumber(unmarked)} unmarked`);
  const missed = leftOut.filter(({ reason }) => !UNMISSED.includes(reason)).map(describeLeftOut);
  return `${format}: ${read.join(', ')}${missed.length > 0 ? `; ${missed.join(', ')} left out` : ''}`;
}

export const describeUnread = ({ title, why }: UnreadColumn): string => (why ? `${title} (${why})` : title);

export function describeConcern({ column, why }: Concern, header: string[]): string {
  return column === undefined
    ? why
    : `${header[column] ? `‘${excerpt(header[column])}’` : `Column ${column + 1}`}: ${why}`;
}

export function describeUpdate(update: Update): string {
  const changes = [
    [update.newStudents, 'new student'],
    [update.newQuestions, 'new question'],
    [update.newSittings ?? 0, 'new attempt'],
    [update.newStudents + update.newQuestions > 0 ? 0 : update.newAnswers, 'new answer'],
    [update.changedAnswers, 'changed answer'],
    [update.changedMarks, 'new or changed mark'],
  ] as const;
  const changed = changes.filter(([count]) => count > 0).map(([count, what]) => plural(count, what));
  const { keptStudents } = update;
  const kept =
    keptStudents > 0
      ? ` ${plural(keptStudents, 'student')} not in it ${keptStudents === 1 ? 'was' : 'were'} kept.`
      : '';
  return `The latest file brought ${changed.join(', ') || 'no changes'}.${kept}`;
}

/** For each kind of doubt: what is asked, why, and what the replies false and true mean. */
export const DOUBTS: Record<Doubt['kind'], { ask: string; why: string; replies: [string, string] }> = {
  zeros: {
    ask: 'Are these zeros marks?',
    why: 'This export writes 0 both for an answer that you gave 0 and for one that you have not marked yet.',
    replies: ['Marks of 0', 'Not marked yet'],
  },
  row: {
    ask: 'Is this row a student’s?',
    why: 'It has no name or id like the others, or its numbers look worked out from theirs.',
    replies: ['Leave it out', 'A student'],
  },
  above: {
    ask: 'Whose are the rows with no name?',
    why: 'A sheet may name a student once, above several rows of their work.',
    replies: ['Not the student above', 'The student above'],
  },
  repeats: {
    ask: 'One student or two?',
    why: 'A name answers the same question twice, and the file has no id or attempt number to tell why.',
    replies: ['Two students', 'One student: keep the later answer'],
  },
  respelt: {
    ask: 'Same student?',
    why: 'The first name is gone from the newer file, and the second is new in it, with the same written answers.',
    replies: ['Two students', 'Same student: use the newer name'],
  },
  retake: {
    ask: 'A retake, or another student?',
    why: 'The quiz already has this name or one like it, with other answers, and no id tells them apart. Both sets of answers are kept.',
    replies: ['Another student', 'A retake'],
  },
  older: {
    ask: 'Is this an older download?',
    why: 'It lacks work that the quiz already has, and some of its answers or marks differ from the quiz’s.',
    replies: ['Older: keep what the quiz has', 'Use this file’s answers and marks'],
  },
};

export function describeDefault({ kind, subject, reply }: Doubt): string {
  const { ask, replies } = DOUBTS[kind];
  return `‘${excerpt(subject)}’: ${ask} Taken as: ${replies[Number(reply)].toLowerCase()}.`;
}
