export {
  answerKey,
  answersByQuestion,
  decisionKey,
  decisionOn,
  inCanonicalOrder,
  isExcused,
  isUnplaced,
  originOf,
  questionsById,
  showsMisconception,
  wordsOf,
  wordsWithChoice,
} from './answers';
export { applyDecisions, applyToArranged } from './apply';
export { arrange, ARRANGING_KINDS, arrangingStamp } from './arrange';
export { fatesOf, withClassmates } from './fates';
export { saysNothing, writesNothing } from './blank';
export { commentAnswer, commentOn } from './comments';
export {
  decided,
  keyOf,
  latestOf,
  NO_DECISIONS,
  partsOf,
  reversalOf,
  set,
  unset,
  withChanges,
  type Change,
  type DecisionKind,
  type Decisions,
  type MovedIds,
  type Subject,
} from './decisions';
export { editQuestion, isTidied, markAnswer, outdatedMarks } from './edits';
export { knownIdea } from './examples';
export { followingMarks, withFollowingMarks } from './following';
export { isReadable, kindNamed, parseDecisions, parseValue, type UncheckedDecision } from './gate';
export { joined, NO_HISTORY, recorded, stands, travel, type Direction, type Step } from './history';
export { judgeByKey } from './key';
export {
  ABSENT,
  CLICKERS,
  COMMENTS,
  COUNTED_SITTINGS,
  DISMISSED_PATTERNS,
  EMBEDDING_NAMES,
  EXPORT_CHOICE,
  FILE_IDEAS,
  IDEAS,
  isVectorMethod,
  KNOWN_AS,
  KNOWN_QUESTIONS,
  MARKS,
  MERGED,
  METHOD_CHOICE,
  NAME_RULINGS,
  OUTCOMES,
  PLACEMENTS,
  POINT_RULINGS,
  PROMPT_TYPES,
  QUESTION_EDITS,
  QUESTION_TOPICS,
  QUOTES_SHOWN,
  REMOVED,
  REPLACEMENTS,
  RETAUGHT,
  RETESTS,
  SCHEME_IDEAS,
  SCHEME_PART,
  SCORER_CHOICES,
  SECTION_NAMES,
  SENT_GRADES,
  STARTER_PARTS,
  STOP_WORDS,
  TARGET_NAMES,
  TOPIC_COUNT,
  TOPICS,
  UNCOUNTED,
  USERNAME_RULES,
  VECTOR_METHODS,
  type Clicker,
  type EmbeddingName,
  type ExportChoice,
  type Idea,
  type KnownQuestion,
  type Mark,
  type MethodChoice,
  type Placement,
  type QuestionEdit,
  type Retest,
  type SchemeIdea,
  type SchemePart,
  type ScorerChoice,
  type SentGrade,
  type StarterPart,
  type TargetName,
  type UsernameRule,
  type VectorMethod,
  type WrittenStarter,
} from './kinds';
export { answeredDifferently, fullMarksDiffer, mergeQuestions } from './merge-questions';
export { showsWork, withMergedSections } from './merges';
export { modelAnswerOf, referencesOf } from './model-answer';
export { isInPile, isOnPaper, mayShowIdeas, studentsLeftIn } from './paper';
export { isChoiceLike, promptOf } from './pairs';
export { areParagraphs, isReadBySentence } from './paragraphs';
export { bySection, gradebookIn, periodNames, periodsOf, sectionKey, sectionLabel, type Period } from './periods';
export { checklistOf, isPoint, markByPoints, mostByPoints, pointsOf, scaledWorth, type Point } from './points';
export type { Quiz } from './quiz';
export { movedKey, movedValue } from './rekey';
export { commonest, isExact, keysOf, sameAnswers } from './same-answers';
export { allAnswersOf, countedSittings, FIRST_SITTING, sittingOf } from './sittings';
export { tally, waitingCounts, type Outcome, type Tally } from './tally';
export { markByTicks, tickAnswer, tickIdeas, type Ticks } from './ticks';
export { allHaveFullMarks } from './taking-part';
export type { Answer, Example, Gradebook, KnownIdea, Origin, Question, QuestionKind, Student } from './types';
export {
  AGREEMENT,
  earnedPart,
  hasFullMarks,
  judgeByMarks,
  lostMarks,
  mostlyLostMarks,
  mostVerdicts,
  verdictOf,
  type Verdict,
} from './verdict';
export { couldBeOptions, MOST_OPTIONS } from './few-options';
export { wordingsOf, type Wording } from './wordings';
