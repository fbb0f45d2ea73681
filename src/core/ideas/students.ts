import { greatest, rollup, sum } from 'd3-array';
import {
  answersByQuestion,
  commentOn,
  questionsById,
  type Answer,
  type Question,
  type Quiz,
  type Student,
} from '../gradebook';
import { once } from '../once';
import { findingsOf } from './findings';
import { missedPoints, type MissedPoint } from './missed';
import type { Need } from './needs';
import type { Card, Finding, Holdings } from './types';

/** An answer shows an idea. */
export interface Holding {
  card: Card;
  /** `grouped`: it is in a group that nobody has made an idea yet. */
  basis: 'placed' | 'grouped' | 'suggested';
  /** Set where the idea counts as a wrong one here. */
  wrongIdea?: Finding;
}

type Standing = 'earned' | 'left out' | 'perhaps left out';

export interface Work {
  question: Question;
  answer: Answer;
  holdings: Holding[];
  /** The points of its mark scheme that it made, left out, or perhaps left out, in the scheme's order. */
  points: { missed: MissedPoint; standing: Standing }[];
  /** The teacher's, for this student alone. */
  comment?: string;
}

export interface StudentWork {
  student: Student;
  /** In the order of the questions. */
  work: Work[];
  /** Over the marked answers only, since an unmarked one is no zero. */
  points: number;
  outOf: number;
  /** Those that they hold, without suggestions. */
  wrongIdeas: Finding[];
}

type Decided = Pick<Quiz, 'gradebook' | 'decisions'>;

const NONE: never[] = [];

export const isHeld = ({ basis }: Holding): boolean => basis !== 'suggested';

function pointsByStudent(points: MissedPoint[]): Map<string, Work['points']> {
  const byStudent = new Map<string, Work['points']>();
  for (const missed of points) {
    const lists = { earned: missed.earned, 'left out': missed.students, 'perhaps left out': missed.perhaps };
    for (const [standing, students] of Object.entries(lists) as [Standing, string[]][]) {
      const entry = { missed, standing };
      for (const student of students) if (!byStudent.get(student)?.push(entry)) byStudent.set(student, [entry]);
    }
  }
  return byStudent;
}

/** Gives an answer its holdings. A question's cards are gone through when it is first asked about. */
function workFinder(quiz: Decided, holdings: Holdings): (question: Question, answer: Answer) => Work {
  const wrong = findingsOf(holdings).filter(({ verdict }) => verdict === 'wrong');
  const wrongIdeas = new Map(wrong.flatMap((finding) => finding.cards.map((card) => [card, finding])));
  const points = once(() => rollup(missedPoints(quiz, holdings), pointsByStudent, ({ question }) => question));
  const known = new Map<Question, Map<string, Holding[]>>();
  const holdersUnder = (question: Question): Map<string, Holding[]> => {
    const byStudent = new Map<string, Holding[]>();
    for (const card of holdings.get(question.id)?.cards ?? []) {
      const add = (students: string[], basis: Holding['basis']): void => {
        const alone = [{ card, basis, wrongIdea: wrongIdeas.get(card) }];
        for (const student of students) byStudent.set(student, byStudent.get(student)?.concat(alone) ?? alone);
      };
      add(card.students, card.idea === undefined ? 'grouped' : 'placed');
      add(card.suggested, 'suggested');
    }
    known.set(question, byStudent);
    return byStudent;
  };
  return (question, answer) => ({
    question,
    answer,
    holdings: (known.get(question) ?? holdersUnder(question)).get(answer.student) ?? NONE,
    points: points().get(question.id)?.get(answer.student) ?? NONE,
    comment: commentOn(answer, quiz.decisions),
  });
}

/** Every answer with its holdings, question by question. */
export function workOf(quiz: Decided, holdings: Holdings): Work[] {
  const withHoldings = workFinder(quiz, holdings);
  return answersByQuestion(quiz.gradebook).flatMap(([question, answers]) =>
    answers.map((answer) => withHoldings(question, answer)),
  );
}

export function pointsIn(work: readonly Work[], wanted: Standing): MissedPoint[] {
  return work.flatMap(({ points }) => points.flatMap(({ missed, standing }) => (standing === wanted ? missed : [])));
}

export function wrongIdeasIn(holdings: readonly Holding[]): Finding[] {
  return [...new Set(holdings.filter(isHeld).flatMap(({ wrongIdea }) => wrongIdea ?? []))];
}

/** The ideas that are suggested, and not held as well. */
export function suggestedIn(holdings: readonly Holding[]): Card[] {
  const held = new Set(
    holdings.filter((each) => isHeld(each) && each.card.verdict !== 'right').map(({ card }) => card.idea),
  );
  const open = holdings.filter((each) => !isHeld(each) && each.card.verdict !== 'right' && !held.has(each.card.idea));
  return [...new Map(open.map(({ card }) => [card.idea, card])).values()];
}

/** The teacher's comments on the ideas that are held. A suggestion earns none. */
export function feedbackIn(holdings: readonly Holding[]): string[] {
  return [...new Set(holdings.filter(isHeld).flatMap(({ card }) => card.feedback ?? []))];
}

/** A student's holdings are looked up when they are first wanted, since a screen shows few of a large class. */
export function workByStudent(quiz: Decided, holdings: Holdings): StudentWork[] {
  const { gradebook } = quiz;
  const [withHoldings, questions] = [workFinder(quiz, holdings), questionsById(gradebook)];
  const byStudent = new Map(gradebook.students.map(({ id }) => [id, { answers: [] as Answer[], points: 0, outOf: 0 }]));
  for (const [{ max }, answers] of answersByQuestion(gradebook)) {
    for (const answer of answers) {
      const own = byStudent.get(answer.student);
      own?.answers.push(answer);
      if (!own || answer.score === null) continue;
      own.points += answer.score;
      own.outOf += max;
    }
  }
  return gradebook.students.map((student) => {
    const { answers = [], points = 0, outOf = 0 } = byStudent.get(student.id) ?? {};
    let work: Work[] | undefined;
    let wrongIdeas: Finding[] | undefined;
    return {
      student,
      points,
      outOf,
      get work() {
        return (work ??= answers.map((answer) => withHoldings(questions.get(answer.question) as Question, answer)));
      },
      get wrongIdeas() {
        return (wrongIdeas ??= wrongIdeasIn(this.work.flatMap((each) => each.holdings)));
      },
    };
  });
}

/** Who shares a wrong idea is grouped for that, and not for the points that the same answer left out. */
function needsOf({ work, wrongIdeas }: StudentWork, isShared: (idea: Finding) => boolean): Need[] {
  const onlyShort = work.filter(({ points, holdings }) => points.length > 0 && !wrongIdeasIn(holdings).some(isShared));
  return [...wrongIdeas, ...pointsIn(onlyShort, 'left out')];
}

/**
 * Deals the students into groups that can be taught at once, each student in one: the wrong idea that most of those
 * still unplaced hold, or the point that most of them left out, gets the next group.
 */
export function reteachGroups(students: StudentWork[], most: number): { finding: Need; students: string[] }[] {
  const groups: { finding: Need; students: string[] }[] = [];
  const ideas = [...new Set(students.flatMap(({ wrongIdeas }) => wrongIdeas))];
  let left = students;
  while (groups.length < most) {
    const unplaced = new Set(left.map(({ student }) => student.id));
    const shared = new Set(ideas.filter(({ students }) => sum(students, (id) => Number(unplaced.has(id))) > 1));
    const holders = new Map<Need, StudentWork[]>();
    for (const each of left)
      for (const finding of needsOf(each, (idea) => shared.has(idea)))
        if (!holders.get(finding)?.push(each)) holders.set(finding, [each]);
    const [finding, largest = []] = greatest(holders, ([, { length }]) => length) ?? [];
    if (!finding || largest.length < 2) break;
    const placed = new Set(largest);
    groups.push({ finding, students: [...placed].map(({ student }) => student.id) });
    left = left.filter((each) => !placed.has(each));
  }
  return groups;
}
