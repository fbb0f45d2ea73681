// Maxima that no file states, and the grades that would be built on them.
import { max as greatest, rollup } from 'd3-array';
import {
  allAnswersOf,
  applyDecisions,
  decided,
  editQuestion,
  fatesOf,
  isPoint,
  mostByPoints,
  MARKS,
  partsOf,
  scaledWorth,
  SCHEME_IDEAS,
  set,
  type Answer,
  type Change,
  type Decisions,
  type Gradebook,
  type Mark,
  type Question,
} from '../../core/gradebook';
import type { Reading } from '../types';
import type { Graded, Marking } from './regrade';
import { tidy } from './totals';

/** The questions that have a mark among these answers. */
const markedIn = (answers: readonly Answer[]): Set<string> =>
  new Set(answers.filter(({ score }) => score !== null).map(({ question }) => question));

/** Whether the gradebook item's maximum settles the guesses: they add up to it, or every mark is simply 0 or 1. */
function settlesGuesses(outOf: number | undefined, { baseline, counted, fullMarks }: Marking): boolean {
  if (outOf === undefined || baseline.hasTotalsAlone) return false;
  const answers = [...baseline.papers.values()].flatMap((paper) => paper.answers);
  const guessed = answers.filter(({ question }) => counted.get(question)?.maxIsGuess);
  const marked = markedIn(guessed);
  return (
    outOf === fullMarks || guessed.every(({ question, score }) => marked.has(question) && [0, 1].includes(score ?? 0))
  );
}

/** The questions where the teacher's mark is not the file's, and goes into the grade. */
function remarked({ paper, filed, regraded }: Graded): string[] {
  if (regraded.marks === undefined) return [];
  const scores = new Map(filed.answers.map(({ question, score }) => [question, score]));
  return paper.answers.filter(({ question, score }) => score !== scores.get(question)).map(({ question }) => question);
}

/** The questions whose guessed maximum some grade is built on. `outOf` is the gradebook item's, if given. */
export function guessesUnder(graded: Graded[], questions: Question[], marking: Marking, outOf?: number): Question[] {
  const guessed = questions.filter(({ maxIsGuess }) => maxIsGuess);
  if (guessed.length === 0) return [];
  const isSettled = settlesGuesses(outOf, marking);
  const resting = graded.filter(({ filed, regraded: { usesMaxima } }) => {
    // A total that the file does not state means nothing until it is known what it is out of.
    const needsScale = usesMaxima.outOf && (outOf !== undefined || filed.total === undefined);
    return usesMaxima.points || (needsScale && !(isSettled && !filed.outOf));
  });
  // A stated maximum is shared among all the file's questions, so then the unticked ones matter too.
  if (!marking.baseline.hasTotalsAlone && resting.some(({ filed }) => filed.outOf)) return guessed;
  const marked = new Set(graded.flatMap(remarked));
  return guessed.filter(({ id }) => marking.counted.has(id) && (resting.length > 0 || marked.has(id)));
}

/** Of these questions, those that the file has no marks for. */
export function unmarkedIn(questions: Question[], filed: Gradebook): Question[] {
  const marked = markedIn(allAnswersOf(filed));
  return questions.filter(({ id }) => !marked.has(id));
}

/** Of these, those that only the teacher has marked, and out of a guess. A mark above it shows that they went by another. */
export function markedOutOfGuess(questions: Question[], filed: Gradebook, gradebook: Gradebook): Question[] {
  const highest = rollup(
    allAnswersOf(gradebook),
    (answers) => greatest(answers, ({ score }) => score),
    ({ question }) => question,
  );
  return unmarkedIn(questions, filed).filter(
    ({ id, max, maxIsGuess }) => maxIsGuess && (highest.get(id) ?? Infinity) <= max,
  );
}

/** A question whose marks go from one maximum to another. */
export interface Rescaling {
  question: string;
  from: number;
  to: number;
}

/** Gives the teacher's mark under a key, on the new scale where its question has one. */
export function rescaler(
  rescalings: Rescaling[],
  filed: Gradebook,
  decisions: Decisions,
): (key: string, mark: Mark) => Mark {
  const factors = new Map(rescalings.map(({ question, from, to }) => [question, to / from]));
  const { merged } = fatesOf('question', filed, decisions);
  return (key, mark) => {
    const [question] = partsOf(key);
    const factor = factors.get(merged.get(question) ?? question) ?? 1;
    return factor === 1 || mark.score === 0 || mark.byPoints ? mark : { ...mark, score: tidy(mark.score * factor) };
  };
}

/** Marks by points keep their share through the points. Points that came to more than the old maximum never went by it. */
function rescaledPoints({ question, from, to }: Rescaling, decisions: Decisions): Change[] {
  const points = [...decided(decisions, SCHEME_IDEAS)].flatMap(([id, entry]) =>
    partsOf(id)[0] === question && isPoint(entry) ? { id, entry } : [],
  );
  const ideas = points.map(({ id, entry: { marks, anyOf } }) => ({ id, marks, anyOf }));
  if (from === to || mostByPoints({ ideas, max: Infinity }) > from) return [];
  return points.map(({ id, entry }) => set(SCHEME_IDEAS, id, { ...entry, marks: scaledWorth(entry.marks, to / from) }));
}

/** The changes by which the teacher's marks keep their share: 1 of 1 becomes 3 of 3. */
export function keepShares(rescalings: Rescaling[], filed: Gradebook, decisions: Decisions): Change[] {
  const rescaled = rescaler(rescalings, filed, decisions);
  const totals = [...decided(decisions, MARKS)].flatMap(([key, mark]) => {
    const now = rescaled(key, mark);
    return now === mark ? [] : set(MARKS, key, now);
  });
  return [...totals, ...rescalings.flatMap((rescaling) => rescaledPoints(rescaling, decisions))];
}

/** Gives questions their real maxima. The marks of those in `rescaled` keep their share. */
export function giveMaxima(
  { reading, decisions }: { reading: Reading; decisions: Decisions },
  maxima: ReadonlyMap<string, number>,
  rescaled: Question[],
): Change[] {
  // A file's marks stay as they are, but points that a pack or the bank fitted to the guess must still reach full marks.
  const inFile = markedIn(allAnswersOf(reading.gradebook));
  const guessed = applyDecisions(reading.gradebook, decisions).questions.filter(
    ({ id, maxIsGuess }) => maxIsGuess && inFile.has(id),
  );
  return [
    ...rescalingsTo(maxima, guessed).flatMap((rescaling) => rescaledPoints(rescaling, decisions)),
    ...Array.from(maxima, ([question, max]) => editQuestion(decisions, question, { max })),
    ...keepShares(rescalingsTo(maxima, rescaled), reading.gradebook, decisions),
  ];
}

export function rescalingsTo(maxima: ReadonlyMap<string, number>, questions: Question[]): Rescaling[] {
  return questions
    .map(({ id, max }) => ({ question: id, from: max, to: maxima.get(id) ?? max }))
    .filter(({ from, to }) => from !== to);
}
