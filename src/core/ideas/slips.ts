import { wordsOf, wordsWithChoice, type Answer, type Question } from '../gradebook';
import type { Mask } from '../privacy';
import { keyTo, type AnswerIndex } from './answers';
import { feedbackIn, type StudentWork, type Work } from './students';

/** What one student gets back: their own words and the teacher's, and nobody else's. */
export interface Slip extends Pick<StudentWork, 'student' | 'points' | 'outOf'> {
  /** The answers that it spells out. */
  items: { question: Question; score: Answer['score']; words: string; comment: string }[];
  /** The other questions on which marks were lost. */
  revisit: Question[];
  allMarked: boolean;
  allRight: boolean;
}

/** A slip spells out this many answers, or more where they have comments. */
const SPELT_OUT = 3;

const lost = ({ question, answer }: Work): number => (answer.score === null ? 0 : 1 - answer.score / question.max);
const isCommented = ({ holdings }: Work): boolean => feedbackIn(holdings).length > 0;
const hasWords = ({ answer }: Work): boolean => wordsOf(answer) !== '';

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
    if (isCommented(each) || lost(each) === 0) return feedbackIn(holdings).join('\n\n');
    if (!keys.has(question)) keys.set(question, keyTo(quiz, question));
    return keys.get(question) ? `A right answer: ${keys.get(question)}` : '';
  }

  return students.map(({ student, work, points, outOf }) => {
    const commented = work.filter(isCommented);
    const missed = work.filter((each) => !isCommented(each) && lost(each) > 0);
    const worst = missed.filter(hasWords).sort((a, b) => lost(b) - lost(a));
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
          comment: mask(commentOn(each)),
        })),
      revisit: missed.filter((each) => !speltOut.has(each)).map(({ question }) => question),
      allMarked: work.every((each) => each.answer.score !== null || !hasWords(each)),
      allRight: missed.length + commented.length === 0 && outOf > 0,
    };
  });
}
