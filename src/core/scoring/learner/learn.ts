import { group } from 'd3-array';
import { questionsById } from '../../gradebook/answers';
import type { Gradebook, Question } from '../../gradebook/types';
import type { Features, QuestionFeatures } from '../features/describe';
import { observe, type Observation } from './observations';
import { expectFromClass } from './prior';
import { fitQuestion, type QuestionFit } from './question';
import { fitScale, type Scale } from './scale';

export interface QuestionModel extends QuestionFit {
  question: Question;
  features: QuestionFeatures;
  observations: Observation[];
  scale: Scale;
}

/** Learns from the gradebook's marks: across questions, then within each, then how far its estimates can be trusted. */
export function learn(gradebook: Gradebook, features: Features): QuestionModel[] {
  const byId = questionsById(gradebook);
  const questions = features.questions.map(({ id }) => byId.get(id) as Question);
  const observed = features.questions.map(({ variants }, at) =>
    observe(variants, gradebook.answers, questions[at].max),
  );
  const fromClass = expectFromClass(features, observed);

  const fits = features.questions.map((own, at) => {
    const [question, observations] = [questions[at], observed[at]];
    const expected = fromClass.subarray(own.start, own.start + own.variants.length);
    const fit = fitQuestion(own, observations, expected);
    const trials = observations.map(({ row, marks }) => ({
      shares: marks.map((mark) => mark / question.max),
      expected: expected[row],
      estimate: fit.estimates[row],
    }));
    return { model: { ...fit, question, features: own, observations }, trials };
  });

  // Questions out of the same maximum share their steps, and all that are simply right or wrong share theirs.
  const withPartialCredit = new Set(
    fits
      .filter(({ trials }) => trials.some(({ shares }) => shares.some((share) => share > 0 && share < 1)))
      .map(({ model }) => model.question.max),
  );
  const alike = group(fits, ({ model: { question } }) => withPartialCredit.has(question.max) && question.max);
  return [...alike.values()].flatMap((members) => {
    const scale = fitScale(members.flatMap(({ trials }) => trials));
    return members.map(({ model }) => ({ ...model, scale }));
  });
}
