import {
  markByPoints,
  wordsOf,
  wordsWithChoice,
  type Answer,
  type Point,
  type Question,
  type Student,
} from '../gradebook';
import type { Mask } from '../privacy';
import { keyTo, type AnswerIndex } from './answers';
import { feedbackIn, pointsIn, type StudentWork, type Work } from './students';

interface SlipItem {
  question: Question;
  score: Answer['score'];
  words: string;
  /** On paper, where no words of theirs can be quoted: the wrong ideas that were ticked. */
  mistakes: string[];
  /** The points that the answer surely left out. */
  leftOut: string[];
  /** Fewer than all of those would have done. */
  anyOf: boolean;
  /** On its ideas, or else a right answer. */
  comment: string;
  /** The teacher's comment for this student alone. */
  personal: string;
}

/** What one student gets back: their own words and the teacher's, and nobody else's. */
export interface Slip extends Pick<StudentWork, 'student' | 'points' | 'outOf'> {
  /** The answers that it spells out. */
  items: SlipItem[];
  /** The other questions on which marks were lost. */
  revisit: Question[];
  allMarked: boolean;
  allRight: boolean;
}

/** A slip spells out this many answers, or more where they have comments or left out a point. */
const SPELT_OUT = 3;

const lost = ({ question, answer }: Work): number => (answer.score === null ? 0 : 1 - answer.score / question.max);
const isCommented = (work: Work): boolean =>
  feedbackIn(work.holdings).length + leftOutOf(work).length + mistakesOf(work).length > 0 || work.comment !== undefined;
const hasWords = ({ answer }: Work): boolean => wordsOf(answer) !== '';

/** A point in the teacher's words. Undefined while it has only a student's, which no classmate may read. */
export function slipWording({ name, accept }: Point): string | undefined {
  return name ?? accept?.[0];
}

function leftOutOf(work: Work): string[] {
  return pointsIn([work], 'left out').flatMap(({ point }) => slipWording(point) ?? []);
}

function mistakesOf({ question, holdings }: Work): string[] {
  if (!question.onPaper) return [];
  return holdings.flatMap(({ card }) => (card.verdict === 'wrong' && !card.quoted ? card.name : []));
}

function hasSparePoints(work: Work): boolean {
  const [earned, leftOut] = [pointsIn([work], 'earned'), pointsIn([work], 'left out')];
  const markFor = (points: typeof earned): number =>
    markByPoints(
      work.question,
      points.map(({ point }) => point.id),
    );
  return leftOut.some(
    (spare) => markFor([...earned, ...leftOut.filter((other) => other !== spare)]) === markFor([...earned, ...leftOut]),
  );
}

/** "Well done, Priya" is for Priya, so only other names are masked. */
function maskedFor({ name }: Student, text: string, mask: Mask): string {
  const own = name.match(/[\p{L}\p{M}]{2,}/gu);
  if (!own) return mask(text);
  const parts = text.split(new RegExp(`(?<![\\p{L}@.])(${own.join('|')})(?![\\p{L}@])`, 'iu'));
  return parts.map((part, at) => (at % 2 === 1 ? part : mask(part))).join('');
}

/** `namesakes` get at least one answer spelt out, since a file may hold nothing else that they can know their slip by. */
export function slipsOf(
  quiz: AnswerIndex,
  students: readonly StudentWork[],
  mask: Mask,
  namesakes: ReadonlySet<string> = new Set(),
): Slip[] {
  const keys = new Map<Question, string | undefined>();
  function commentOn(each: Work): string {
    const { question, holdings } = each;
    const feedback = feedbackIn(holdings);
    if (feedback.length + leftOutOf(each).length > 0 || lost(each) === 0) return feedback.join('\n\n');
    if (!keys.has(question)) keys.set(question, keyTo(quiz, question));
    return keys.get(question) ? `A right answer: ${keys.get(question)}` : '';
  }

  return students.map(({ student, work, points, outOf }) => {
    const commented = work.filter(isCommented);
    const missed = work.filter((each) => !isCommented(each) && lost(each) > 0);
    const worst = missed
      .filter((each) => hasWords(each) || (each.question.onPaper && commentOn(each)))
      .sort((a, b) => lost(b) - lost(a));
    const speltOut = new Set([...commented, ...worst.slice(0, Math.max(0, SPELT_OUT - commented.length))]);
    if (namesakes.has(student.id)) {
      const own = work.find((each) => hasWords(each) && each.question.kind === 'written') ?? work.find(hasWords);
      if (own) speltOut.add(own);
    }
    return {
      student,
      points,
      outOf,
      items: work
        .filter((each) => speltOut.has(each))
        .map((each) => ({
          question: each.question,
          score: each.answer.score,
          words: mask(wordsWithChoice(each.answer)),
          mistakes: mistakesOf(each).map((name) => mask(name)),
          leftOut: leftOutOf(each).map((name) => mask(name)),
          anyOf: hasSparePoints(each),
          comment: mask(commentOn(each)),
          personal: maskedFor(student, each.comment ?? '', mask),
        })),
      revisit: missed.filter((each) => !speltOut.has(each)).map(({ question }) => question),
      allMarked: work.every((each) => each.answer.score !== null || !(hasWords(each) || each.question.onPaper)),
      allRight:
        outOf > 0 &&
        work.every(
          (each) =>
            lost(each) <= 0 &&
            feedbackIn(each.holdings).length + leftOutOf(each).length + mistakesOf(each).length === 0,
        ),
    };
  });
}
