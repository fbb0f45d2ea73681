import { group, sum } from 'd3-array';
import { questionsById, type Gradebook, type Question } from '../../gradebook';
import type { Features, QuestionFeatures } from '../representation/describe';
import { observe, type Observation } from './observations';
import { once } from '../../once';
import { expectFromClass, type SchemeView } from './prior';
import { fitQuestion, type QuestionFit } from './question';
import { fitScales, stepsOf, type Scale } from './scale';

export interface QuestionModel extends QuestionFit {
  question: Question;
  features: QuestionFeatures;
  observations: Observation[];
  scale: Scale;
  /** By variant: the reader's chance that it is right, while the scheme's examples still have a say. */
  byExamples?: Float64Array;
}

/** More would not change the class's calibration, and would have every question fitted for the sake of one. */
const ENOUGH_TRIALS = 4000;

/** The reader's say fades as marks come in, and is gone with so many different answers marked. */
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
  const marks = sum(marked, ({ observations }) => observations.length);
  const views = marked.map(({ question, features: { readScheme }, observations }): SchemeView | undefined => {
    // What a model answer says, the marks of any question teach better. What examples say, only their own question's do.
    const trust = 1 - (question.examples?.length ? observations.length : marks) / SCHEME_OUTGROWN;
    const chances = trust > 0 ? readScheme(question) : undefined;
    return chances && { chances, trust };
  });
  const fromClass = expectFromClass(
    features,
    marked.map(({ observations }) => observations),
    views,
  );
  const questions = marked.map((parts, at) => {
    const { start, variants } = parts.features;
    const expected = fromClass.subarray(start, start + variants.length);
    const shares = parts.observations.flatMap(({ marks }) => marks.map((mark) => mark / parts.question.max));
    return {
      parts,
      shares,
      byExamples: parts.question.examples?.length ? views[at]?.chances : undefined,
      fit: once(() => fitQuestion(parts.features, parts.observations, expected, parts.question.max, views[at]?.trust)),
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
    for (const { parts, fit, byExamples } of members) {
      models.set(parts.question.id, () => ({ ...parts, ...fit(), byExamples, scale: scales()(fit().trials) }));
    }
  }
  return models;
}
