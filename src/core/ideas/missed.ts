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
  return answer.score !== null || (answer.ideas ?? answer.refused) !== undefined || wordsOf(answer) !== '';
}

/** What some points earn, and the others that would add to that. */
type Prospect = (shown: string[]) => { mark: number; wanted: string[] };

/** A lecture's answers fall into few sets of points, so each set is worked out once. */
function prospectsUnder(question: Question): Prospect {
  const points = pointsOf(question).map(({ id }) => id);
  const known = new Map<string, ReturnType<Prospect>>();
  return (shown) => {
    const key = keyOf(...shown);
    let prospect = known.get(key);
    if (!prospect) {
      const mark = markByPoints(question, shown);
      const wanted = points.filter((id) => !shown.includes(id) && markByPoints(question, [...shown, id]) > mark);
      known.set(key, (prospect = { mark, wanted }));
    }
    return prospect;
  };
}

/** How surely an answer left out each point. `likely` are the points that it holds, and those suggested for it. */
function surenessOf(
  { refused = [], score, byPoints }: Answer,
  held: ReturnType<Prospect>,
  likely: ReturnType<Prospect>,
  point: string,
): Sureness | undefined {
  if (!held.wanted.includes(point)) return undefined;
  // A mark that only follows the ticks says nothing of a point that was added since.
  if (score !== null && !byPoints && score <= held.mark) return 'students';
  // What is suggested may fill a list such as "any two of".
  const isWanted = likely.wanted.includes(point);
  if (refused.includes(point)) return isWanted ? 'students' : 'perhaps';
  return isWanted ? 'perhaps' : undefined;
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
    const holders = answers.filter(({ ideas }) => ideas?.includes(point.id)).map(({ student }) => student);
    const missed: MissedPoint = {
      key: keyOf('missed', question.id, point.id),
      question: question.id,
      point,
      worth: point.marks / question.max,
      name: point.name ?? (decided(decisions, IDEAS).get(point.id)?.name || card?.name || 'An unnamed point'),
      quoted: point.name === undefined,
      students: [],
      perhaps: [],
      earned: [...new Set([...(card?.students ?? []), ...holders])],
      outOf: answers.length,
    };
    return { missed, holders: new Set(missed.earned), suggested: new Set(card?.suggested) };
  });
  const prospectOf = prospectsUnder(question);
  const idsOf = (some: typeof found): string[] => some.map(({ missed }) => missed.point.id);
  for (const answer of answers) {
    const { student, score } = answer;
    if (score !== null && score >= question.max) continue;
    const held = prospectOf(idsOf(found.filter(({ holders }) => holders.has(student))));
    const likely = prospectOf(
      idsOf(found.filter(({ holders, suggested }) => holders.has(student) || suggested.has(student))),
    );
    for (const { missed } of found) {
      const list = surenessOf(answer, held, likely, missed.point.id);
      if (list) missed[list].push(student);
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
