import { periodNames, type Gradebook, type Period } from '../../core/gradebook';
import {
  feedbackIn,
  suggestedIn,
  workByStudent,
  workOf,
  wrongIdeasIn,
  type Holding,
  type Holdings,
} from '../../core/ideas';
import { toCsv } from './csv';
import { totalsOf } from './totals';

const lines = (things: { name: string }[]): string => things.map(({ name }) => name).join('\n');

/** The ideas that the teacher named and their feedback, then every wrong idea that is counted, then what is only suggested. */
function ideaCells(holdings: Holding[]): string[] {
  const named = new Map(holdings.flatMap(({ card, basis }) => (basis === 'placed' ? [[card.key, card]] : [])));
  return [
    lines([...named.values()]),
    feedbackIn(holdings).join('\n'),
    lines(wrongIdeasIn(holdings)),
    lines(suggestedIn(holdings)),
  ];
}

/** A column for each student's period, where anybody has one. */
function sectionColumn(
  { students }: Gradebook,
  periods: Period[],
): { heading: string[]; of: (id: string) => string[] } {
  const names = periodNames(students, periods);
  return names.size > 0 ? { heading: ['Section'], of: (id) => [names.get(id) ?? ''] } : { heading: [], of: () => [] };
}

/** A row for each student: marks, the total or why there is none, the ideas that they hold, and the feedback on those. */
export function studentSheet(gradebook: Gradebook, holdings: Holdings, periods: Period[] = []): string {
  const section = sectionColumn(gradebook, periods);
  const { questions } = gradebook;
  const works = new Map(workByStudent(gradebook, holdings).map(({ student, work }) => [student.id, work]));
  const rows = totalsOf(gradebook).map((total) => {
    const { id, name } = total.student;
    const work = works.get(id) ?? [];
    const scores = new Map(work.map(({ answer }) => [answer.question, answer.score]));
    return [
      ...[name, id === name ? '' : id, ...section.of(id)],
      ...questions.map((question) => scores.get(question.id)),
      ...[total.points, total.points === null ? total.why : ''],
      ...ideaCells(work.flatMap((each) => each.holdings)),
    ];
  });
  const headings = questions.map(({ text, max, worthNothing }) => `${text} (/${worthNothing ? 0 : max})`);
  return toCsv([
    [
      'Name',
      'ID',
      ...section.heading,
      ...headings,
      'Total',
      'Why no total',
      'Ideas',
      'Feedback',
      'Wrong ideas',
      'Perhaps',
    ],
    ...rows,
  ]);
}

/** A row for each answer, with its mark, ideas and feedback. */
export function answerSheet(gradebook: Gradebook, holdings: Holdings, periods: Period[] = []): string {
  const section = sectionColumn(gradebook, periods);
  const names = new Map(gradebook.students.map(({ id, name }) => [id, name]));
  const rows = workOf(gradebook, holdings).map(({ question, answer, holdings }) => {
    const { student, choice, text, score } = answer;
    const name = names.get(student);
    return [
      name,
      student === name ? '' : student,
      ...section.of(student),
      question.text,
      choice,
      text,
      score,
      question.max,
      ...ideaCells(holdings),
    ];
  });
  return toCsv([
    [
      'Name',
      'ID',
      ...section.heading,
      'Question',
      'Choice',
      'Answer',
      'Mark',
      'Out of',
      'Idea',
      'Feedback',
      'Wrong ideas',
      'Perhaps',
    ],
    ...rows,
  ]);
}
