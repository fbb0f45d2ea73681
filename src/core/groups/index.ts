export { attemptsOf, readAttempts } from './attempts';
export { groupAnswers } from './group';
export { groupQuestions } from './questions';
export { splitOff } from './split';
export type { Group, QuestionGroups } from './types';
