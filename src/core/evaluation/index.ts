export { checkChains, type ChainCheck } from './chains';
export { contestantOf, type Contestant } from './contestants';
export {
  crossValidate,
  summaryOf,
  THRESHOLD,
  type FoldScore,
  type Repeat,
  type Spread,
  type Summary,
} from './cross-validation';
export { allSettings, COMPARED_METHODS, K_VALUES, quickSettings, REPEATS, settingKey, type Setting } from './settings';
export { FEWEST_LABELLED, FOLDS, shortfallOf, studyOf, type Study, type StudySize } from './study';
export { crossValidationTable, type TableRow } from './tables';
