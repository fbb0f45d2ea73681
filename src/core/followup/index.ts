export { countsOf, followUpIn, type FollowUpCounts } from './counts';
export { followIdeas } from './follow';
export type { Basis, FollowUp, LinkOffer, Outcome, Progress, ReadQuiz, Ruling, Sighting, Target, Trend } from './types';
