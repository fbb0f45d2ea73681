// Tomorrow's starter: what is written of it, and for the rest a draft that says only what the quiz says.
import { sort } from 'd3-array';
import {
  decided,
  keyOf,
  markByPoints,
  modelAnswerOf,
  partsOf,
  pointsOf,
  promptOf,
  SCHEME_IDEAS,
  STARTER_PARTS,
  wordsWithChoice,
  type Answer,
  type Clicker,
  type Decisions,
  type Question,
  type StarterPart,
  type WrittenStarter,
} from '../gradebook';
import { MASK, type Mask } from '../privacy';
import { repeatsTitle, rightAnswerTo, type AnswerIndex } from './answers';
import { boardQuotesOf, type BoardQuote } from './board';
import { clickerOf } from './clicker';
import { claimIn, describesMistake } from './clicker/wording';
import { draftComment } from './comment';
import { asOneAnswer } from './full-answer';
import type { MissedPoint } from './missed';
import { isMissedPoint } from './needs';
import { nameWithOptions } from './options';
import { ideaOf, type Subject } from './subjects';
import type { Card } from './types';

type Quiz = AnswerIndex & { decisions: Decisions };

/** A starter as the class sees it. A text that there is none of is empty. */
export interface Starter extends Record<StarterPart, string> {
  about: 'idea' | 'point';
  name: string;
  /** The quiz's own question. It is not masked, since the class has read it. */
  prompt: string;
  /** It cannot be asked without its options. */
  isChoice: boolean;
  /** A right answer to that question. */
  right: string;
  /** How many surely hold the idea or left the point out, and how many more perhaps. */
  students: number;
  perhaps: number;
  /** Whether the error is what those students thought, somebody's example of it, or only a name for their mistake. */
  errorIs: 'thought' | 'example' | 'name';
  /** Those on offer. None only repeats the error. */
  quotes: { key: string; text: string; shown: boolean }[];
  clicker: Clicker;
}

export interface FreshQuestion {
  question: string;
  answer?: string;
}

/** So many of the most typical answers go on the slide, until the teacher chooses. */
const SHOWN = 3;
/** So many answers are tried for one with no name in it. */
const TRIED = 8;

/** The quote that a card's title was taken from, or else the most typical, where possible with no name in it. */
function typicalOf(quotes: BoardQuote[], { name }: Card): BoardQuote | undefined {
  const nameless = quotes.filter(({ text }) => !text.includes(MASK));
  return nameless.find(({ text }) => repeatsTitle(text, name)) ?? nameless.at(0) ?? quotes.at(0);
}

export function writtenStarterOf({ decisions }: Pick<Quiz, 'decisions'>, subject: Subject): WrittenStarter {
  return decided(decisions, SCHEME_IDEAS).get(keyOf(subject.question, ideaOf(subject) ?? ''))?.starter ?? {};
}

/** What the teacher's name for an idea asserts. "Confuses mass and weight" leaves no error to spot. */
const claimOf = ({ name, quoted }: Card): string | undefined =>
  quoted || describesMistake(name) ? undefined : (claimIn(name) ?? name);

/** The idea in the teacher's words, or else a whole answer, since a title from the answers may be cut short. */
function errorOf(quiz: Quiz, card: Card, mask: Mask): string {
  const isWritten = quiz.questions.get(card.question)?.kind === 'written';
  if (card.quoted && card.students.length === 0) return '';
  const claim = claimOf(card);
  if (!isWritten) return nameWithOptions(quiz, { ...card, name: claim ?? card.name });
  const quotes = boardQuotesOf(quiz, card, mask).filter(({ chosen }) => chosen !== false);
  return claim ?? typicalOf(quotes, card)?.written ?? card.name;
}

/** The quotes that say more than the error. One that the teacher has written over does not come back unasked. */
function quotesBeside(error: string, quiz: Quiz, card: Card, mask: Mask): Starter['quotes'] {
  const offered = boardQuotesOf(quiz, card, mask);
  const drafted = claimOf(card) ? undefined : typicalOf(offered, card);
  let room = drafted ? SHOWN - 1 : SHOWN;
  return offered.flatMap((quote, position) => {
    const { key, text, chosen } = quote;
    const isRepeat = [error, ...offered.slice(0, position).map((each) => each.text)].some((said) =>
      repeatsTitle(text, said),
    );
    if (isRepeat) return [];
    const isTypical = quote !== drafted && room-- > 0;
    return { key, text, shown: chosen ?? isTypical };
  });
}

/** As many of the scheme's other points as still leave this one wanted. */
function otherPoints(question: Question, { point }: MissedPoint): string {
  const taken: string[] = [];
  const names: string[] = [];
  for (const { id, name } of pointsOf(question)) {
    const mark = markByPoints(question, [...taken, id]);
    if (id === point.id || !name || mark === markByPoints(question, [...taken, id, point.id])) continue;
    taken.push(id);
    names.push(name);
  }
  return asOneAnswer(names);
}

/** An answer that lacks the point: a student's that lacks nothing else, or the other points, or else any student's. */
function answerWithout(quiz: Quiz, missed: MissedPoint, cards: readonly Card[], mask: Mask): string {
  const question = quiz.questions.get(missed.question) as Question;
  // An answer with an error in it would have the class spot that instead.
  const mistaken = new Set(
    cards.flatMap((card) => (card.verdict === 'wrong' ? [...card.students, ...card.suggested] : [])),
  );
  const markOf = ({ score, ideas }: Answer): number => score ?? markByPoints(question, ideas);
  const answers = quiz
    .answersOf(missed.question, missed.students)
    .filter((answer) => answer.text !== '' && markOf(answer) > 0 && !mistaken.has(answer.student));
  const shortest = (among: Answer[]): string | undefined => {
    const texts = sort(among.map(wordsWithChoice), ({ length }) => length, String);
    return texts.slice(0, TRIED).find((text) => !mask(text).includes(MASK)) ?? texts.at(0);
  };
  const lackingOnlyIt = answers.filter((answer) => markOf(answer) + missed.point.marks >= question.max);
  return shortest(lackingOnlyIt) ?? (otherPoints(question, missed) || shortest(answers)) ?? '';
}

/** Each part as it is drafted, with its names in. No fresh question can be drafted without making one up. */
export function draftsOf(
  quiz: Quiz,
  subject: Subject,
  cards: readonly Card[],
  mask: Mask,
): Record<StarterPart, string> {
  if (isMissedPoint(subject))
    return { error: answerWithout(quiz, subject, cards, mask), why: '', question: '', answer: '' };
  const { feedback = '' } = subject;
  // The drafted comment speaks to one student, and gives no reason.
  const isStock = feedback === draftComment(subject, quiz.questions.get(subject.question));
  return { error: errorOf(quiz, subject, mask), why: isStock ? '' : feedback, question: '', answer: '' };
}

/** Where the question has no answer of its own: a typical one that earned full marks. */
function typicalRight(quiz: Quiz, { id, max }: Question, cards: readonly Card[]): string | undefined {
  const typical = cards.flatMap((card) => (card.verdict === 'right' && !card.spans ? card.quotes : []));
  const found = quiz.answersOf(id, typical).find(({ score, text }) => text !== '' && score !== null && score >= max);
  return found && wordsWithChoice(found);
}

/** `cards` are all of the question's. */
export function starterOf(quiz: Quiz, subject: Subject, cards: readonly Card[], mask: Mask): Starter {
  const asked = quiz.questions.get(subject.question) as Question;
  const written = writtenStarterOf(quiz, subject);
  const drafts = draftsOf(quiz, subject, cards, mask);
  const [error, why, question, answer] = STARTER_PARTS.map((part) => mask(written[part] ?? drafts[part]));
  const isPoint = isMissedPoint(subject);
  const isName = !isPoint && !subject.quoted && !claimOf(subject) && drafts.error === nameWithOptions(quiz, subject);
  return {
    about: isPoint ? 'point' : 'idea',
    // A written answer's quotes show its choice or number.
    name: mask(!isPoint && asked.kind === 'choice' ? nameWithOptions(quiz, subject) : subject.name),
    prompt: promptOf(asked),
    isChoice: asked.kind === 'choice',
    right: mask(rightAnswerTo(quiz, asked) ?? typicalRight(quiz, asked, cards) ?? ''),
    students: subject.students.length,
    perhaps: (isPoint ? subject.perhaps : subject.suggested).length,
    error,
    errorIs: written.error !== undefined ? 'example' : isName ? 'name' : 'thought',
    why,
    question,
    answer,
    quotes: isPoint ? [] : quotesBeside(error, quiz, subject, mask),
    clicker: clickerOf(quiz, asked, cards, mask).shown,
  };
}

/** What this quiz has to retest an idea with: fresh questions written for it elsewhere, and others under which it is wrong. */
export function otherQuestionsFor(quiz: Quiz, subject: Subject, allCards: readonly Card[]): FreshQuestion[] {
  const idea = ideaOf(subject);
  if (idea === undefined) return [];
  const written = [...decided(quiz.decisions, SCHEME_IDEAS)].flatMap(([key, { joined, starter }]) =>
    (joined ?? partsOf(key)[1]) === idea && starter?.question
      ? { question: starter.question, answer: starter.answer }
      : [],
  );
  const asked = allCards.flatMap((card) => {
    const other = quiz.questions.get(card.question) as Question;
    if (card.idea !== idea || card.verdict !== 'wrong' || other.id === subject.question) return [];
    // A choice cannot be asked without its options, nor a reason without its choice.
    if (other.kind === 'choice' || other.stem) return [];
    return { question: other.text, answer: other.referenceQuoted ? undefined : modelAnswerOf(other) };
  });
  return [...written, ...asked];
}
