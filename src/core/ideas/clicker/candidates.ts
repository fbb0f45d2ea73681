// The texts that could stand for a question's right answer, and for each of its wrong ideas.
import {
  commonest,
  decided,
  earnedPart,
  isExact,
  keyOf,
  lostMarks,
  referencesOf,
  SCHEME_IDEAS,
  verdictOf,
  wordsOf,
  writesNothing,
  type Answer,
  type Decisions,
  type Question,
} from '../../gradebook';
import { isBlank, readableMaths, type Span } from '../../text';
import type { AnswerIndex } from '../answers';
import { answerFromPoints } from '../full-answer';
import { earnsPart } from '../members';
import type { Card } from '../types';
import { claimIn, evened, LONGEST_OPTION, namesOmission, pointsElsewhere, sentencesAround } from './wording';

/** So that a lecture takes no longer than a class. */
const MOST = { ideas: 12, wordings: 8, right: 40 };

export type ClickerQuiz = AnswerIndex & { decisions: Decisions };

export interface Candidate {
  text: string;
  /** The option that it is the reason for. */
  choice?: string;
  /** The teacher wrote it, or wrote over it. */
  isTeachers?: boolean;
}

export interface WrongIdea {
  /** Its card's key, and that of a card which may say the same. */
  key: string;
  sameAs?: string;
  /** `exact`: an option or a number that is not the right one. `named`: as a wrong idea. `verdict`: only called wrong. */
  basis: 'exact' | 'named' | 'marks' | 'verdict';
  holders: number;
  /** The best first. */
  wordings: Candidate[];
}

const candidateOf = (answer: Answer): Candidate => ({ text: evened(wordsOf(answer)), choice: answer.choice });

function typicalOn(quiz: AnswerIndex, card: Card): Answer[] {
  // A quote may be of a student who is only suggested.
  const quotes = card.quotes.filter((student) => card.students.includes(student));
  return quiz.answersOf(card.question, new Set([...quotes, ...card.students.slice(0, MOST.right)]));
}

/** The teacher's own first, and then whole answers that are right, the most typical first. */
export function rightAnswers(quiz: AnswerIndex, question: Question, cards: readonly Card[]): Candidate[] {
  const right = cards.filter((card) => card.verdict === 'right' && !card.fallsShort && !earnsPart(card));
  const stated = [...referencesOf(question).map(readableMaths), answerFromPoints(question)];
  const wrong = new Set(cards.flatMap(({ verdict, students }) => (verdict === 'wrong' ? students : [])));
  const answers = [
    // One right sentence does not make its paragraph right.
    ...right.flatMap((card) => (card.spans ? [] : typicalOn(quiz, card))),
    ...quiz.answersTo(question.id).filter((answer) => verdictOf(answer, question) === 'right'),
  ].filter((answer) => !lostMarks(answer, question) && !wrong.has(answer.student) && !writesNothing(answer, question));
  const choice = commonest(answers.flatMap((answer) => answer.choice ?? []));
  const named = right.flatMap(({ name, quoted }) =>
    quoted || question.kind === 'choice' ? [] : (claimIn(name) ?? []),
  );
  return [
    ...(stated.some(Boolean) ? stated.filter(Boolean) : named).map((text) => ({
      text: evened(text),
      choice,
      isTeachers: true,
    })),
    ...[...new Set(answers)].slice(0, MOST.right).map(candidateOf),
  ];
}

/** The whole sentences that put an answer on a card, unless they hold something right as well. */
function sentencesOn(answer: Answer, span: Span, cards: readonly Card[]): Candidate[] {
  const { start, end } = sentencesAround(answer.text, span);
  const isMixed = cards.some(({ verdict, partlyRight, spans }) => {
    const other = (verdict === 'right' || partlyRight) && spans?.get(answer.student);
    return other && other.start < end && other.end > start;
  });
  return isMixed ? [] : [{ text: evened(answer.text.slice(start, end)), choice: answer.choice }];
}

function wordingsOn(answers: Answer[], card: Card, question: Question, cards: readonly Card[]): Candidate[] {
  const credited = new Set(cards.flatMap(({ worth, students }) => (worth === undefined ? [] : students)));
  return answers.flatMap((answer) => {
    const span = card.spans?.get(answer.student);
    if (span) return sentencesOn(answer, span, cards);
    // The teacher may call an idea wrong although its answers were given something for trying.
    const earned =
      verdictOf(answer, question) === 'right' ||
      credited.has(answer.student) ||
      (card.basis !== 'teacher' && earnedPart(answer, question));
    return earned || writesNothing(answer, question) || isBlank(answer.text) ? [] : candidateOf(answer);
  });
}

/** A wrong idea in the teacher's words: its name where that makes its claim, or else the error that was written for its starter. */
function inTeachersWords(quiz: ClickerQuiz, question: Question, idea = '', name = '', choice?: string): Candidate[] {
  const text = claimIn(name) ?? decided(quiz.decisions, SCHEME_IDEAS).get(keyOf(question.id, idea))?.starter?.error;
  return text ? [{ text: evened(text), choice, isTeachers: true }] : [];
}

/** Those that the class holds, the most widely held first, and then the rest of the scheme's. */
export function wrongIdeas(quiz: ClickerQuiz, question: Question, cards: readonly Card[]): WrongIdea[] {
  const held = cards
    .filter((card) => card.verdict === 'wrong' && !card.assorted && card.students.length > 0)
    .filter(({ name, quoted }) => quoted || !namesOmission(name))
    .toSorted((a, b) => b.students.length - a.students.length)
    .slice(0, MOST.ideas)
    .map((card): WrongIdea => {
      const answers = typicalOn(quiz, card);
      const exact = answers.every((answer) => isExact(answer, question));
      const choice = commonest(answers.flatMap((answer) => answer.choice ?? []));
      const named = exact ? [] : inTeachersWords(quiz, question, card.idea, card.quoted ? '' : card.name, choice);
      const gotNothing = 2 * answers.filter(({ score }) => score === 0).length >= answers.length;
      return {
        key: card.key,
        sameAs: card.sameAs,
        basis: exact ? 'exact' : !card.quoted ? 'named' : gotNothing ? 'marks' : 'verdict',
        holders: card.students.length,
        wordings: [...named, ...wordingsOn(answers, card, question, cards)],
      };
    });
  const cardOf = (id: string): Card | undefined => cards.find(({ idea }) => idea === id);
  const listed = (question.kind === 'choice' ? [] : (question.ideas ?? []))
    .filter(({ id, wrong }) => (wrong ?? cardOf(id)?.verdict === 'wrong') && !cardOf(id)?.students.length)
    .filter(({ name = '' }) => !namesOmission(name))
    .map(({ id, name }): WrongIdea => ({
      key: id,
      basis: 'named',
      holders: cardOf(id)?.suggested.length ?? 0,
      wordings: inTeachersWords(quiz, question, id, name),
    }))
    .sort((a, b) => b.holders - a.holders);
  return [...held, ...listed.slice(0, MOST.ideas)].map((idea) => ({
    ...idea,
    wordings: idea.wordings
      .filter(({ text }) => text.length <= LONGEST_OPTION && !pointsElsewhere(text))
      .slice(0, MOST.wordings),
  }));
}
