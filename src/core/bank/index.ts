export { linkOf, QuizSchemes, statedParts, type Offer, type Taking } from './copy';
export { identitiesOf, sameWords, wordingKey, type Identity } from './identity';
export { chooseExamples, lessonsOf } from './lessons';
export { changedAt, recognise, type Asking } from './match';
export { withLentExamples, type LentExamples } from './overlay';
export {
  byPartKey,
  isQuote,
  isStanding,
  latestParts,
  maskedPart,
  partKey,
  partNamed,
  samePart,
  starterAmong,
  withOneMarkScheme,
  type DatedPart,
} from './parts';
