import type { Destination } from '../../formats/combine/destination';
import { matchQuestions } from '../../formats/combine/match';
import type { Reading } from '../../formats/types';
import { formatNumber, plural } from '../../core/figures';
import type { Quiz } from './quiz';

/** A place that a file could go, as an option for the teacher. */
export function describeDestination(
  destination: Destination,
  { gradebook, source }: Reading,
  quizzes: Quiz[],
): { label: string; detail: string } {
  if (destination.to === 'new class') {
    return { label: 'Start a new class', detail: 'To keep these students apart. Nothing that is stored changes.' };
  }
  if (destination.to === 'classes') {
    const shares = destination.periods.map(
      ({ classId, students }) =>
        `${plural(students.length, 'student')} to ${quizzes.find((quiz) => quiz.classId === classId)?.className}`,
    );
    return { label: 'Give each class its own students’ work', detail: `${shares.join(', ')}.` };
  }
  if (destination.to === 'period') {
    const [{ title, className }] = quizzes.filter(({ id }) => id === destination.id);
    return {
      label: `Add its students to ‘${title}’${className === title ? '' : ` (${className})`} as another period`,
      detail:
        'It has the same questions. Your ideas and feedback are shared by all periods, and you can show each on its own.',
    };
  }
  if (destination.to === 'update' && destination.verdict === 'other students') {
    const [{ title }] = quizzes.filter(({ id }) => id === destination.id);
    return {
      label: `Add latecomers to ‘${title}’`,
      detail: 'They join its students, and make no period of their own.',
    };
  }
  const { sharedStudents } = destination;
  const shared = `${sharedStudents > 0 ? formatNumber(sharedStudents) : 'None'} of its ${plural(gradebook.students.length, 'student')}`;
  if (destination.to === 'class') {
    const name = quizzes.find(({ classId }) => classId === destination.classId)?.className;
    return {
      label: `Add it to ${name} as a quiz of its own`,
      detail: `For another quiz, or the same questions asked again to see what changed. ${shared} can be found there.`,
    };
  }
  const [{ title, reading: stored, outline }] = quizzes.filter(({ id }) => id === destination.id);
  const differing = plural(sharedStudents - destination.unchangedStudents, 'student');
  const unmatched = gradebook.questions.length - matchQuestions(outline.questions, gradebook.questions).size;
  const origin =
    !stored || stored.source.system === source.system
      ? ''
      : `That quiz came from another system (${stored.source.format}). `;
  const adds = unmatched > 0 ? `, and add ${plural(unmatched, 'question')} whose wording is not found there` : '';
  const work = gradebook.answers.some(({ text }) => text) ? 'answers' : 'marks';
  const effect = `It would add an attempt for ${differing} whose ${work} differ${adds}. Earlier attempts and their marks are kept, and you can choose which counts.`;
  return {
    label: `Update ‘${title}’`,
    detail: `${origin}For retakes or a newer download. ${effect}`,
  };
}
