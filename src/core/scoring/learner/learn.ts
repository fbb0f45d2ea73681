import { group } from 'd3-array';
import { questionsById, type Gradebook, type Question } from '../../gradebook';
import type { Features, QuestionFeatures } from '../representation/describe';
import { observe, type Observation } from './observations';
import { once } from '../../once';
import { expectFromClass } from './prior';
import { fitQuestion, type QuestionFit } from './question';
import { fitScales, stepsOf, type Scale } from './scale';

export interface QuestionModel extends QuestionFit {
  question: Question;
  features: QuestionFeatures;
  observations: Observation[];
  scale: Scale;
}

/** More would not change the class's calibration, and would have every question fitted for the sake of one. */
const ENOUGH_TRIALS = 4000;

/** With so many different answers marked, a question's marks say all that its scheme would. */
const SCHEME_OUTGROWN = 30;

/**
 * Learns from the gradebook's marks: across questions, then within each, then how far its estimates can be trusted.
 * It gives each question's model by id, worked out when it is asked for.
 */
export function learn(gradebook: Gradebook, features: Features): Map<string, () => QuestionModel> {
  const byId = questionsById(gradebook);
  const marked = features.questions.map((own) => {
    const question = byId.get(own.id) as Question;
    return { question, features: own, observations: observe(own.variants, gradebook.answers, question.max) };
  });
  const fromClass = expectFromClass(
    features,
    marked.map(({ observations }) => observations),
    marked.map(({ question, features: { readScheme }, observations }) =>
      observations.length < SCHEME_OUTGROWN ? readScheme(question) : undefined,
    ),
  );
  const questions = marked.map((parts) => {
    const { start, variants } = parts.features;
    const expected = fromClass.subarray(start, start + variants.length);
    const shares = parts.observations.flatMap(({ marks }) => marks.map((mark) => mark / parts.question.max));
    return {
      parts,
      shares,
      fit: once(() => fitQuestion(parts.features, parts.observations, expected, parts.question.max)),
    };
  });

  // Questions out of the same maximum share their steps, and all that are simply right or wrong share theirs.
  const withPartialCredit = new Set(
    questions.filter(({ shares }) => stepsOf(shares).length > 2).map(({ parts }) => parts.question.max),
  );
  const alike = group(questions, ({ parts: { question } }) => withPartialCredit.has(question.max) && question.max);
  const models = new Map<string, () => QuestionModel>();
  for (const members of alike.values()) {
    const scales = once(() => {
      const trials: QuestionFit['trials'] = [];
      for (const { fit } of members) if (trials.length < ENOUGH_TRIALS) trials.push(...fit().trials);
      return fitScales(stepsOf(members.flatMap(({ shares }) => shares)), trials);
    });
    for (const { parts, fit } of members) {
      models.set(parts.question.id, () => ({ ...parts, ...fit(), scale: scales()(fit().trials) }));
    }
  }
  return models;
}
