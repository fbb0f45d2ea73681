export { countsOf, followUpIn, followUpOfSome, isFollowed, presentOf, type FollowUpCounts } from './counts';
export { linkQuestion, ruleAnswers, rulingsFor, type Ruled } from './edits';
export { followIdeas } from './follow';
export { linkOffers } from './offers';
export { fromStarters } from './starters';
export type { Basis, FollowUp, LinkOffer, Outcome, Progress, ReadQuiz, Ruling, Sighting, Target, Trend } from './types';
