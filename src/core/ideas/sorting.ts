// What the Sort screen asks, and in which order.
import { sort } from 'd3-array';
import { isPoint, keyOf, type Answer, type Question } from '../gradebook';
import { compareText, normalizeText } from '../text';
import type { AnswerIndex } from './answers';
import { cardsOf } from './holdings';
import {
  earnsPart,
  isUnchecked,
  leaningOf,
  membersToSort,
  ownSuggestions,
  proposedMerge,
  shownOn,
  type Leaning,
} from './members';
import type { AnswerId, Card, Holdings, QuestionHoldings } from './types';

/** With so many marks, a question's right answers are known without a model answer. */
const ENOUGH_MARKS = 3;
/** How many answers of each card come before the rest of those in no group. */
const TURNS = 3;
const URGENCY: Record<Leaning, number> = {
  wrong: 0,
  'likely wrong': 0,
  unknown: 1,
  'partly right': 2,
  'likely right': 3,
  right: 3,
};

/** One student's unnamed group is no shared idea. */
const isLone = ({ idea, students }: Card): boolean => idea === undefined && students.length < 2;
const isToSort = (card: Card): boolean => !isLone(card) && !earnsPart(card) && membersToSort(card).length > 0;

function knowsWhatIsRight({ reference, ideas = [], examples = [] }: Question, answers: readonly Answer[]): boolean {
  return (
    Boolean(reference) ||
    ideas.some((idea) => idea.wrong === false || isPoint(idea)) ||
    examples.some(({ model }) => model) ||
    answers.filter(({ score }) => score !== null).length >= ENOUGH_MARKS
  );
}

/** The questions for which to ask "Which answer is right?": nothing says so yet, and there are answers to judge. */
export function questionsToKey(quiz: AnswerIndex, holdings: Holdings): Question[] {
  return [...holdings.values()].flatMap(({ question: id, cards, ungrouped }) => {
    const question = quiz.questions.get(id);
    const isOpen = cards.length > 0 ? cards.some(({ verdict }) => verdict === 'unknown') : ungrouped.length > 1;
    return question && !question.onPaper && isOpen && !knowsWhatIsRight(question, quiz.answersTo(id)) ? question : [];
  });
}

/**
 * A question's answers, none twice, from which to pick the right one. Options come in their own order. Otherwise each
 * card's most typical comes first, those likely right leading; then the fullest, since a right answer that few gave may
 * lie in any card or in none.
 */
export function answersToPick(quiz: AnswerIndex, { question, cards, ungrouped }: QuestionHoldings): Answer[] {
  const open = sort(
    cards.filter(({ verdict }) => verdict !== 'wrong'),
    (card) => -URGENCY[leaningOf(card)],
    (card) => -shownOn(card).length,
  );
  const fullestFirst = (answers: Answer[]): Answer[] => sort(answers, ({ text }) => -text.length);
  const ranked = open.map((card) => {
    const answers = quiz.answersOf(question, new Set([...card.quotes, ...shownOn(card)]));
    // The longest way to write a number says no more than the commonest.
    return card.exact ? answers.slice(0, 1) : [...answers.slice(0, 1), ...fullestFirst(answers.slice(1))];
  });
  const singles = fullestFirst(quiz.answersOf(question, ungrouped));
  const turns = Array.from({ length: TURNS }, (_, turn) => [
    ...ranked.flatMap((answers) => answers[turn] ?? []),
    ...singles.slice(2 * turn, 2 * turn + 2),
  ]);
  const distinct = new Map<string, Answer>();
  for (const answer of [...turns, singles, ...ranked].flat()) {
    const words = normalizeText(answer.text.trim()).replace(/(?<=\p{L})\.$/u, '');
    if (words && !distinct.has(words)) distinct.set(words, answer);
  }
  const answers = [...distinct.values()];
  return quiz.questions.get(question)?.kind === 'choice'
    ? answers.sort((a, b) => compareText(a.text, b.text))
    : answers;
}

/** What to remember of a card that is skipped. Its own key may be another group's after the next decision. */
export function sortingKeys(card: Card): string[] {
  return membersToSort(card).map((student) => keyOf(card.question, card.idea ?? '', student));
}

/**
 * The cards that wait for the teacher, across questions: the unchecked, and the others that have suggestions. The likely
 * wrong come first, and the most widely held among them. A card is left out if most of its `sortingKeys` were `skipped`.
 */
export function cardsToSort(holdings: Holdings, skipped: ReadonlySet<string> = new Set()): Card[] {
  const isSkipped = (card: Card): boolean =>
    skipped.size > 0 && 2 * sortingKeys(card).filter((key) => skipped.has(key)).length > membersToSort(card).length;
  return sort(
    cardsOf(holdings).filter((card) => isToSort(card) && !isSkipped(card)),
    (card) => URGENCY[leaningOf(card)],
    (card) => Number(card.idea === undefined && card.assorted === true),
    // What marks call wrong is a finding already.
    (card) => Number(card.verdict === 'wrong' && isUnchecked(card)),
    (card) => -membersToSort(card).length,
  );
}

/** Whether a card may hide a wrong idea until it is sorted: it is not likely right, and most of it has no mark. */
export function isPressing(quiz: AnswerIndex, card: Card): boolean {
  if (card.verdict !== 'unknown' || card.likely === 'right') return false;
  const answers = quiz.answersOf(card.question, [...card.students, ...ownSuggestions(card)]);
  return 2 * answers.filter(({ score }) => score === null).length > answers.length;
}

/** The cards that `card`, or a single answer, may join: the proposed one, then the ideas, each the largest first. */
export function mergeTargets(cards: readonly Card[], card?: Card): Card[] {
  const proposed = card && proposedMerge(card, cards);
  const isShared = (other: Card): boolean => !isLone(other) && other.students.length + ownSuggestions(other).length > 0;
  return sort(
    cards.filter((other) => other === proposed || (other.key !== card?.key && isShared(other))),
    (other) => Number(other !== proposed),
    (other) => Number(other.idea === undefined),
    (other) => -shownOn(other).length,
  );
}

/** The answers that are like no other, under the questions that have a card for them to join and are not marked by points. */
export function leftOvers(holdings: Holdings): AnswerId[] {
  return [...holdings.values()].flatMap(({ question, cards, ungrouped }) => {
    if (cards.some(earnsPart)) return [];
    const alone = cards.flatMap((card) => (isLone(card) && card.verdict === 'unknown' ? card.students : []));
    return mergeTargets(cards).length > 0 ? [...alone, ...ungrouped].map((student) => ({ student, question })) : [];
  });
}
