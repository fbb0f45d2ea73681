import { InputError } from '../../../core/errors';
import {
  decided,
  PROMPT_TYPES,
  SCORER_CHOICES,
  type Decisions,
  type Gradebook,
  type ScorerChoice,
} from '../../../core/gradebook';
import { LEWIS_KEY, LEWIS_SCORER, wordListsOf, type Prediction, type ScorerRequest } from '../../../core/scoring';
import { storedScorer } from '../../../db/scorers';
import { methodChoice } from '../../../state/methods/choice';
import { settingLabel, settingOf } from '../../../state/methods/settings';
import { embedTexts } from '../../../state/vectors/embed';
import { scorerWorkers } from '../../../workers/clients';
import type { JobControls } from '../../../workers/pool';

export interface ChosenScorer {
  /** Differs for every scorer, embedding and K. */
  name: string;
  /** Covers at least the question's unmarked answers. */
  predict(gradebook: Gradebook, controls?: JobControls): Promise<Prediction[]>;
}

export const LEWIS: ScorerChoice = { key: LEWIS_KEY, name: LEWIS_SCORER.name };
export const PUBLISHED: ScorerChoice = { key: 'published', name: 'Word counts (published method)' };

function predictInWorker(request: ScorerRequest, gradebook: Gradebook, controls?: JobControls): Promise<Prediction[]> {
  return scorerWorkers.run((api) => api.predictWith(request, gradebook), controls);
}

async function requestFor({ key, name }: ScorerChoice, decisions: Decisions): Promise<ScorerRequest> {
  if (key === PUBLISHED.key) {
    return { method: 'svm', lists: wordListsOf(decisions), types: decided(decisions, PROMPT_TYPES) };
  }
  const saved = key === LEWIS.key ? LEWIS_SCORER : await storedScorer(key);
  if (saved) return { method: 'saved', saved };
  throw new InputError(`The scorer ‘${name}’ is not on this device. Choose another under Advanced.`);
}

function questionScorer(decisions: Decisions, question: string): ChosenScorer | undefined {
  const choice = decided(decisions, SCORER_CHOICES).get(question);
  if (!choice) return undefined;
  return {
    name: choice.key === LEWIS.key ? `${choice.name} (synthetic training)` : choice.name,
    async predict(gradebook, controls) {
      const request = await requestFor(choice, decisions);
      const learns = request.method !== 'saved';
      const answers = gradebook.answers.filter(
        (answer) => answer.question === question || (learns && answer.score !== null),
      );
      return predictInWorker(request, { ...gradebook, answers }, controls);
    },
  };
}

function classScorer(decisions: Decisions): ChosenScorer | undefined {
  const setting = settingOf(methodChoice(decisions));
  if (!setting.embedding) return undefined;
  const { method, embedding, k } = setting;
  return {
    name: settingLabel(setting),
    async predict(gradebook, controls) {
      const texts = gradebook.answers.map(({ text }) => text);
      return predictInWorker({ method, vectors: await embedTexts(texts, embedding, controls), k }, gradebook, controls);
    },
  };
}

/** What the teacher chose in place of the default scorer, if anything: for this question, or else for the class. */
export function chosenScorer(decisions: Decisions, question: string): ChosenScorer | undefined {
  return questionScorer(decisions, question) ?? classScorer(decisions);
}
