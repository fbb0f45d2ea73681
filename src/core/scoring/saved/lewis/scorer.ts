import { answersByQuestion, type Question } from '../../../gradebook';
import { predictUnmarked, verdictOf } from '../../published/levels';
import type { Scorer } from '../../types';
import { evaluator, type Model } from '../model';
import { caseOf } from './cases';
import { claimReader, type Claims } from './read';

/** Who gives and who takes depends on the question, and for "Explain your answer" on the one before. */
export function lewisReader({ text, stem }: Pick<Question, 'text' | 'stem'>): (answer: string) => Claims {
  return claimReader(stem ? `${stem.text} ${text}` : text);
}

/** `model` has one feature for each case. */
export function lewisScorer(model: Model): Scorer {
  const evaluate = evaluator(model);
  return async (gradebook) =>
    answersByQuestion(gradebook).flatMap(([question, answers]) => {
      const read = lewisReader(question);
      return predictUnmarked({ ...gradebook, questions: [question], answers }, (texts) =>
        texts.map((text) => {
          const found = caseOf(read(text));
          return { ...verdictOf([1], evaluate(new Map([[found, 1]])).logOdds), heldBack: found === 'unread' };
        }),
      );
    });
}
