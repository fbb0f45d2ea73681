export { excerptOf, quotesOf, quotesUnder, repeatsTitle, type AnswerIndex } from './answers';
export { clickerOf, isComplete, MOST_OPTIONS, optionLetter } from './clicker';
export { RIGHT_COLOUR } from './colours';
export { draftComment } from './comment';
export { holdsSeveralIdeas, type EditContext } from './draft';
export { withoutEchoes } from './echoes';
export * as edits from './edits';
export { losesPoint, turnedDown, type Settlement } from './edits';
export {
  findingsByLeaning,
  findingsOf,
  questionsUnder,
  sharedFindings,
  shownCards,
  suggestedAnswers,
} from './findings';
export { heirOf } from './heir';
export { cardsOf, holdingsOf } from './holdings';
export { marksThatFollow, surelyJudged } from './marks';
export {
  earnsPart,
  isOnlyBorrowed,
  isUnchecked,
  leaningOf,
  membersToSort,
  cardsByStudent,
  needsSecondLook,
  ownSuggestions,
  proposedMerge,
  shownOn,
  type Leaning,
} from './members';
export { exampleOf, missedPoints, type MissedPoint } from './missed';
export {
  ideaNamed,
  quotedIdeas,
  ideasNamedIn,
  listFileIdeas,
  plainName,
  standsAlone,
  stillQuotes,
  titleWithout,
} from './names';
export { optionsOn } from './options';
export { broadPatterns, type BroadPatterns } from './patterns/broad';
export { recurringPatterns } from './patterns/recurring';
export { countsByPeriod, holdingsIn, patternsIn, wholeOf, type PeriodCount } from './periods';
export { wrongReasonsIn, wrongReasonsTo } from './reasons';
export { isMissedPoint, sharedMisses, toReteach, type Need } from './needs';
export { missedEntryOf, sheetEntryOf } from './sheet';
export { completeBy, ideaShares, standingShares, STANDINGS, type Share, type Standing } from './shares';
export { ideasTogether, type Together } from './shares-together';
export { slidesOf, type Slide, type SlideLine } from './slides';
export { slipsOf, slipWording, type Slip } from './slips';
export {
  answersToPick,
  cardsToSort,
  isPressing,
  leftOvers,
  mergeTargets,
  questionsToKey,
  sortingKeys,
} from './sorting';
export { draftsOf, otherQuestionsFor, starterOf, writtenStarterOf, type FreshQuestion, type Starter } from './starter';
export {
  feedbackIn,
  pointsIn,
  isHeld,
  reteachGroups,
  suggestedIn,
  workByStudent,
  workOf,
  wrongIdeasIn,
  type Holding,
  type StudentWork,
  type Work,
} from './students';
export { addressOf, ideaOf, subjectsOf, type Subject } from './subjects';
export { examplesOf, isLikelyHeld, suggestIdeas } from './suggest';
export type { AnswerId, Card, Finding, Holdings, Pattern, QuestionHoldings, Suggestion } from './types';
export { writtenPart } from './written';
export { sharedStarter, trimmedStarter, type StarterEdit } from './written-starter';
