// Who left out which point of a mark scheme.
import {
  answersByQuestion,
  decided,
  IDEAS,
  keyOf,
  markByPoints,
  pointsOf,
  wordsOf,
  type Answer,
  type Point,
  type Question,
  type Quiz,
} from '../gradebook';
import { quotesOf, type AnswerIndex } from './answers';
import { cardOf } from './holdings';
import type { Card, Holdings } from './types';

/** One point of one question, with the students who lost its marks. */
export interface MissedPoint {
  /** Unique in the quiz, and no finding's. */
  key: string;
  question: string;
  point: Point;
  name: string;
  /** The name is a student's words, which the teacher has not chosen. */
  quoted: boolean;
  /** Those who surely left it out: it is unticked, or their mark leaves no room for it. */
  students: string[];
  /** Those for whom nobody has decided it, and it is not suggested. They are never counted with `students`. */
  perhaps: string[];
  /** Those who made it, the most typical first. */
  earned: string[];
  /** How many answers there are to judge by. */
  outOf: number;
}

type Sureness = 'students' | 'perhaps';

/** An answer with no words, mark or tick may be a paper that is still in the pile, or was never handed in. */
function isKnown(answer: Answer): boolean {
  return answer.score !== null || (answer.ideas ?? answer.refused) !== undefined || wordsOf(answer) !== '';
}

/** How surely an answer left out each point that would have added to its mark. */
function surenessOf(question: Question, answer: Answer, suggested: string[]): (point: string) => Sureness | undefined {
  const { ideas: held = [], refused = [], score, byPoints } = answer;
  if (score !== null && score >= question.max) return () => undefined;
  const adds = (point: string, shown: string[]): boolean =>
    markByPoints(question, [...shown, point]) > markByPoints(question, shown);
  // A mark that only follows the ticks says nothing of a point that was added since.
  const isProven = score !== null && !byPoints && score <= markByPoints(question, held);
  return (point) => {
    if (!adds(point, held)) return undefined;
    if (isProven) return 'students';
    // What is suggested may fill a list such as "any two of".
    const isNeeded = adds(point, [...held, ...suggested]);
    if (refused.includes(point)) return isNeeded ? 'students' : 'perhaps';
    return isNeeded ? 'perhaps' : undefined;
  };
}

function missedUnder(
  question: Question,
  all: Answer[],
  cards: Card[],
  { decisions }: Pick<Quiz, 'decisions'>,
): MissedPoint[] {
  const answers = all.filter(isKnown);
  const found = pointsOf(question).map((point) => {
    const card = cards.find(({ idea }) => idea === point.id);
    const holders = answers.flatMap(({ student, ideas }) => (ideas?.includes(point.id) ? student : []));
    const missed: MissedPoint = {
      key: keyOf('missed', question.id, point.id),
      question: question.id,
      point,
      name: point.name ?? (decided(decisions, IDEAS).get(point.id)?.name || card?.name || 'An unnamed point'),
      quoted: point.name === undefined,
      students: [],
      perhaps: [],
      earned: [...new Set([...(card?.students ?? []), ...holders])],
      outOf: answers.length,
    };
    return { missed, holders: new Set(missed.earned), suggested: new Set(card?.suggested) };
  });
  for (const answer of answers) {
    const among = (list: 'holders' | 'suggested'): string[] =>
      found.flatMap((each) => (each[list].has(answer.student) ? each.missed.point.id : []));
    const sureness = surenessOf(question, { ...answer, ideas: among('holders') }, among('suggested'));
    for (const { missed } of found) {
      const list = sureness(missed.point.id);
      if (list) missed[list].push(answer.student);
    }
  }
  return found.map(({ missed }) => missed);
}

/**
 * Every point of a quiz, in the order of the questions and their mark schemes. It starts from the schemes, since a point
 * that nobody made has no card. For one period, give that period's gradebook and holdings.
 */
export function missedPoints(quiz: Pick<Quiz, 'gradebook' | 'decisions'>, holdings: Holdings): MissedPoint[] {
  // Nobody leaves out an option: they choose another.
  const hasPoints = (question: Question): boolean => question.kind !== 'choice' && pointsOf(question).length > 0;
  if (!quiz.gradebook.questions.some(hasPoints)) return [];
  return answersByQuestion(quiz.gradebook).flatMap(([question, answers]) =>
    hasPoints(question) ? missedUnder(question, answers, holdings.get(question.id)?.cards ?? [], quiz) : [],
  );
}

/** How a student who made the point put it, if one did so in words. */
export function exampleOf(quiz: AnswerIndex, { question, point }: MissedPoint, holdings: Holdings): string | undefined {
  const card = cardOf(holdings, question, point.id);
  return card && quotesOf(quiz, card).find(Boolean);
}
