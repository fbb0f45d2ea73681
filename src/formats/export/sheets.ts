import { COMMENTS, decided, periodNames, pointsOf, type Gradebook, type Period, type Quiz } from '../../core/gradebook';
import {
  feedbackIn,
  pointsIn,
  suggestedIn,
  workByStudent,
  workOf,
  wrongIdeasIn,
  type Holding,
  type Holdings,
  type Work,
} from '../../core/ideas';
import { toCsv } from './csv';
import { totalsOf } from './totals';

type Decided = Pick<Quiz, 'gradebook' | 'decisions'>;

const lines = (things: { name: string }[]): string => things.map(({ name }) => name).join('\n');

/** The ideas that the teacher named, points aside, and their feedback, then every wrong idea that is counted, then what is only suggested. */
function ideaCells(holdings: Holding[]): string[] {
  const named = new Map(
    holdings.flatMap(({ card, basis }) => (basis === 'placed' && card.worth === undefined ? [[card.key, card]] : [])),
  );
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

/** Columns for points and for comments to one student, where the quiz has any. `label` says which question a line is about. */
function markingColumns(
  { gradebook, decisions }: Decided,
  label: (work: Work) => string = () => '',
): { headings: string[]; of: (work: Work[]) => string[] } {
  const names = (standing: Parameters<typeof pointsIn>[1]) => (work: Work) =>
    pointsIn([work], standing).map(({ name }) => name);
  const columns = Object.entries<(work: Work) => string[]>({
    ...(gradebook.questions.some((question) => pointsOf(question).length > 0) && {
      'Points earned': names('earned'),
      'Points left out': names('left out'),
      'Perhaps left out': names('perhaps left out'),
    }),
    ...(decided(decisions, COMMENTS).size > 0 && { Comment: ({ comment }: Work) => (comment ? [comment] : []) }),
  });
  return {
    headings: columns.map(([heading]) => heading),
    of: (work) =>
      columns.map(([, linesOf]) => work.flatMap((each) => linesOf(each).map((line) => label(each) + line)).join('\n')),
  };
}

/** A row for each student: marks, the total or why there is none, the ideas that they hold, and the feedback on those. */
export function studentSheet(quiz: Decided, holdings: Holdings, periods: Period[] = []): string {
  const { gradebook } = quiz;
  const section = sectionColumn(gradebook, periods);
  const { questions } = gradebook;
  const places = new Map(questions.map(({ id, number }, at) => [id, number ?? at + 1]));
  const marking = markingColumns(quiz, ({ question }) => (questions.length > 1 ? `Q${places.get(question.id)}: ` : ''));
  const works = new Map(workByStudent(quiz, holdings).map(({ student, work }) => [student.id, work]));
  const rows = totalsOf(gradebook).map((total) => {
    const { id, name } = total.student;
    const work = works.get(id) ?? [];
    const scores = new Map(work.map(({ answer }) => [answer.question, answer.score]));
    return [
      ...[name, id === name ? '' : id, ...section.of(id)],
      ...questions.map((question) => scores.get(question.id)),
      ...[total.points, total.points === null ? total.why : ''],
      ...ideaCells(work.flatMap((each) => each.holdings)),
      ...marking.of(work),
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
      ...marking.headings,
    ],
    ...rows,
  ]);
}

/** A row for each answer, with its mark, ideas and feedback. */
export function answerSheet(quiz: Decided, holdings: Holdings, periods: Period[] = []): string {
  const { gradebook } = quiz;
  const marking = markingColumns(quiz);
  const section = sectionColumn(gradebook, periods);
  const names = new Map(gradebook.students.map(({ id, name }) => [id, name]));
  const rows = workOf(quiz, holdings).map((work) => {
    const { question, answer, holdings } = work;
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
      ...marking.of([work]),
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
      ...marking.headings,
    ],
    ...rows,
  ]);
}
