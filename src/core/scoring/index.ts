export type { Advice, Proposal } from './advice/advice';
export { Coach, roundOf } from './advice/coach';
export { wasAccepted, withoutAccepted } from './advice/evidence';
export { withPredictions } from './advice/other-method';
export { markSteps } from './advice/steps';
export { isSure, SURE, surenessOf, turnsOnNegation } from './advice/sure';
export { MISCONCEPTION_MODELS } from './misconception/models';
export { examplesOf, marksNeeded } from './published/examples';
export { wordListsOf } from './published/lists';
export { reviewWords, type Misspelling } from './published/review';
export {
  validatePipeline,
  type Learner,
  type ValidationName,
  type ValidationReport,
  type ValidationRow,
} from './published/validate';
export { wordsOf } from './published/words';
export { LEARNING_SCORERS, predictWith, type ScorerName, type ScorerRequest } from './registry';
export { readScorer, writeScorer, type SavedScorer } from './saved/file';
export { rubricOf, type Standing } from './saved/lewis/rubric';
export { lewisReader } from './saved/lewis/scorer';
export { LEWIS_KEY, LEWIS_SCORER } from './saved/lewis/shipped';
export { trainScorer } from './saved/train';
export type { Prediction } from './types';
export { variantsOf } from './variants';
