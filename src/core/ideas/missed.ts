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
  type Gradebook,
  type Point,
  type Question,
  type Quiz,
} from '../gradebook';
import { once } from '../once';
import { quotesOf, type AnswerIndex } from './answers';
import { cardOf } from './holdings';
import type { Card, Holdings } from './types';

/** One point of one question, with the students who lost its marks. */
export interface MissedPoint {
  /** Unique in the quiz, and no finding's. */
  key: string;
  question: string;
  point: Point;
  /** The share of full marks that it earns. */
  worth: number;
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
  return answer.score !== null || Boolean(answer.ideas ?? answer.refused?.length) || wordsOf(answer) !== '';
}

/** A set of points. A lecture's answers fall into few sets, so each is made and worked out once. */
interface PointSet {
  with(point: string): PointSet;
  mark(): number;
  /** The other points that would add to the mark. */
  wanted(): Set<string>;
}

function pointSet(question: Question, all: string[], own: string[] = []): PointSet {
  const larger = new Map<string, PointSet>();
  const mark = once(() => markByPoints(question, own));
  const adds = (id: string): boolean => !own.includes(id) && markByPoints(question, [...own, id]) > mark();
  return {
    with(point) {
      let found = larger.get(point);
      if (!found) larger.set(point, (found = pointSet(question, all, [...own, point])));
      return found;
    },
    mark,
    wanted: once(() => new Set(all.filter(adds))),
  };
}

/** How surely an answer left out a point. `likely` are the points that it holds, and those suggested for it. */
function surenessOf(answer: Answer, held: PointSet, likely: PointSet, point: string): Sureness | undefined {
  const { refused, score, byPoints } = answer;
  if (!held.wanted().has(point)) return undefined;
  // A mark that only follows the ticks says nothing of a point that was added since.
  const total = score === null || byPoints ? Infinity : score;
  if (total <= held.mark()) return 'students';
  // What is suggested may fill a list such as "any two of".
  const isWanted = likely.wanted().has(point);
  if (refused?.includes(point)) return isWanted ? 'students' : 'perhaps';
  // Where the suggestions would earn more than the total, any of them may be the mistaken one.
  return isWanted || total < likely.mark() ? 'perhaps' : undefined;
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
    const missed: MissedPoint = {
      key: keyOf('missed', question.id, point.id),
      question: question.id,
      point,
      worth: point.marks / question.max,
      name: point.name ?? (decided(decisions, IDEAS).get(point.id)?.name || card?.name || 'An unnamed point'),
      quoted: point.name === undefined,
      students: [],
      perhaps: [],
      earned: card?.students ?? [],
      outOf: answers.length,
    };
    return { missed, holders: new Set(missed.earned), suggested: new Set(card?.suggested) };
  });
  const none = pointSet(
    question,
    found.map(({ missed }) => missed.point.id),
  );
  for (const answer of answers) {
    const { student, score } = answer;
    if (score !== null && score >= question.max) continue;
    let [held, likely] = [none, none];
    for (const { missed, holders, suggested } of found) {
      const isHeld = holders.has(student);
      if (isHeld) held = held.with(missed.point.id);
      if (isHeld || suggested.has(student)) likely = likely.with(missed.point.id);
    }
    for (const { missed } of found) {
      const list = surenessOf(answer, held, likely, missed.point.id);
      if (list) missed[list].push(student);
    }
  }
  return found.map(({ missed }) => missed);
}

const known = new WeakMap<Holdings, { gradebook: Gradebook; missed: MissedPoint[] }>();

/**
 * Every point of a quiz, in the order of the questions and their mark schemes. It starts from the schemes, since a point
 * that nobody made has no card. For one period, give that period's gradebook and holdings.
 */
export function missedPoints(quiz: Pick<Quiz, 'gradebook' | 'decisions'>, holdings: Holdings): MissedPoint[] {
  // Nobody leaves out an option: they choose another.
  const hasPoints = (question: Question): boolean => question.kind !== 'choice' && pointsOf(question).length > 0;
  if (!quiz.gradebook.questions.some(hasPoints)) return [];
  const last = known.get(holdings);
  if (last?.gradebook === quiz.gradebook) return last.missed;
  const missed = answersByQuestion(quiz.gradebook).flatMap(([question, answers]) =>
    hasPoints(question) ? missedUnder(question, answers, holdings.get(question.id)?.cards ?? [], quiz) : [],
  );
  known.set(holdings, { gradebook: quiz.gradebook, missed });
  return missed;
}

/** How a student who made the point put it, if one did so in words. */
export function exampleOf(quiz: AnswerIndex, { question, point }: MissedPoint, holdings: Holdings): string | undefined {
  const card = cardOf(holdings, question, point.id);
  return card && quotesOf(quiz, card).find(Boolean);
}
