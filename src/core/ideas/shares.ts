// How the answers to one question divide among its ideas. For one period, give that period's answers and holdings.
import { sort } from 'd3-array';
import { isReadBySentence, markByPoints, mostByPoints, pointsOf, type Answer, type Question } from '../gradebook';
import { cardsByStudent } from './members';
import type { Card, QuestionHoldings } from './types';

/** `unjudged`: it is only on cards that have no verdict yet. `none`: it is on no card, and has earned no marks. */
export const STANDINGS = ['complete', 'partial', 'mixed', 'wrong', 'unjudged', 'none', 'blank'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Some of a question's answers. Those `perhaps` are there only by a suggestion, and are never counted with `students`. */
export interface Share {
  students: string[];
  perhaps: string[];
}

export interface IdeaShare extends Share {
  key: string;
  name: string;
  /** Unset for a point that nobody made. */
  card?: Card;
}

/** Every card, and every point that has none, the most widely held first. */
export function ideaShares(question: Question, { cards }: QuestionHoldings): IdeaShare[] {
  const held = cards.map((card) => ({
    key: card.key,
    name: card.name,
    students: card.students,
    perhaps: card.suggested,
    card,
  }));
  const unmade = pointsOf(question).flatMap(({ id, name }) =>
    name === undefined || cards.some(({ idea }) => idea === id) ? [] : { key: id, name, students: [], perhaps: [] },
  );
  return sort([...held, ...unmade], ({ students, perhaps }) => -(students.length + perhaps.length));
}

/** What makes an answer complete: full marks by the points, every right idea of a paragraph, or any of a short answer. */
export function completeBy(question: Question, answers: readonly Answer[]): 'points' | 'every' | 'any' {
  if (pointsOf(question).length > 0) return 'points';
  return isReadBySentence(question, answers) ? 'every' : 'any';
}

/** The question's answers and cards in every period, which say what there is to get right. */
export interface WholeQuestion {
  answers: readonly Answer[];
  cards: readonly Card[];
}

function completenessJudge(question: Question, { answers, cards }: WholeQuestion): (right: Card[]) => boolean {
  const most = mostByPoints(question);
  const rightIdeas = cards.filter(({ verdict }) => verdict === 'right').length;
  const judges = {
    points: (right: Card[]) =>
      markByPoints(
        question,
        right.map(({ key }) => key),
      ) >= most,
    every: (right: Card[]) => right.length >= rightIdeas,
    any: (right: Card[]) => right.some(({ verdict, fallsShort }) => verdict === 'right' && !fallsShort),
  };
  return judges[completeBy(question, answers)];
}

/** Each answer under one standing, by the verdicts on its ideas. A card that is only likely right or wrong gives none. */
export function standingShares(
  question: Question,
  answers: readonly Answer[],
  found: QuestionHoldings,
  whole: WholeQuestion = { answers, cards: found.cards },
): Record<Standing, Share> {
  const isComplete = completenessJudge(question, whole);
  const [held, suggested] = [cardsByStudent(found.cards, 'students'), cardsByStudent(found.cards, 'suggested')];
  const blank = new Set(found.blank);
  function standingOf({ student, score }: Answer, cards: Card[]): Standing {
    const right = cards.filter(({ verdict, partlyRight }) => verdict === 'right' || partlyRight);
    if (cards.some(({ verdict }) => verdict === 'wrong')) return right.length > 0 ? 'mixed' : 'wrong';
    if (right.length > 0) return isComplete(right) ? 'complete' : 'partial';
    if (cards.length > 0) return 'unjudged';
    if (score) return score >= question.max ? 'complete' : 'partial';
    return blank.has(student) ? 'blank' : 'none';
  }
  const empty = STANDINGS.map((standing): [Standing, Share] => [standing, { students: [], perhaps: [] }]);
  const shares = Object.fromEntries(empty) as Record<Standing, Share>;
  for (const answer of answers) {
    const { student } = answer;
    const own = held.get(student) ?? [];
    const standing = standingOf(answer, [...own, ...(suggested.get(student) ?? [])]);
    shares[standing][standing === standingOf(answer, own) ? 'students' : 'perhaps'].push(student);
  }
  return shares;
}
