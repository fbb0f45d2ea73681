import { range } from 'd3-array';

const FOLDS = 3;
const STEP = 1.35;
const MOST_STEPS = 3;
/** A smaller gain is noise, and moves no constant. */
const LEAST_GAIN = 0.001;

/** One sweep of a coordinate search, which changes `constants` in place. */
function search(constants: Record<string, number>, worth: () => number): void {
  let best = worth();
  for (const name of Object.keys(constants)) {
    const improves = (factor: number): boolean => {
      const before = constants[name];
      constants[name] = Number((before * factor).toPrecision(2));
      const now = worth();
      const isBetter = now > best + LEAST_GAIN;
      if (isBetter) best = now;
      else constants[name] = before;
      return isBetter;
    };
    const factor = [STEP, 1 / STEP].find(improves);
    if (factor) range(1, MOST_STEPS).every(() => improves(factor));
  }
}

/** Measures each question's trials under constants that were searched on other questions, and then searches on all. */
export function searchLeavingOut<Trial, Result>(
  constants: Record<string, number>,
  questions: Trial[][],
  measure: (trials: Trial[]) => Result[],
  worth: (results: Result[]) => number,
): Result[] {
  const start = { ...constants };
  const searchOn = (trials: Trial[]): void => search(Object.assign(constants, start), () => worth(measure(trials)));
  const leftOut = range(FOLDS).flatMap((fold) => {
    searchOn(questions.filter((_, at) => at % FOLDS !== fold).flat());
    return measure(questions.filter((_, at) => at % FOLDS === fold).flat());
  });
  searchOn(questions.flat());
  return leftOut;
}
