import { deviation, greatest, mean, range } from 'd3-array';
import { isPoint, type Answer, type Example, type Question } from '../gradebook';
import { dotRow, ridgeWeights, sigmoid } from '../math';
import type { Span } from '../text';
import type { Meanings } from '../vectors';
import { denialJudge, type Slant } from './denial';
import { keptForTexts } from './kept';
import { lessonOn, saidOf, type Lesson } from './lessons';
import { clausesIn, passagesOf, variancesOf, type Passages } from './passages';
import { leniencies } from './totals';
import { BY_SENTENCE } from './tuned';

/** The reader's view of whether one answer shows one idea. */
export interface Showing {
  idea: string;
  /** It is 0 or 1 where the teacher has said. */
  chance: number;
  /** The sentence of the answer's text that shows it best, or that part of a long one. */
  span: Span;
  /** That sentence may say the opposite. */
  doubtful?: boolean;
}

/** The chance from which an answer is suggested as showing an idea. */
export const SHOWN = 0.5;

const USUAL_SPREAD = 0.12;
const LEAST_SPREAD = 0.02;
/** The most log odds of a sentence that denies the idea. */
const DENIED = -0.5;
/** The log odds of an answer in the very words of one that has been decided. */
const SURE = 6;
/** So few picked answers fit far better than their likes do, since they were learnt from. */
const FEW_PICKED = 10;

interface Model extends Lesson {
  weights: Float64Array;
  /** By clause. */
  fits: Float64Array;
}

interface Reading {
  logOdds: number;
  clause: number;
  doubtful: boolean;
  denies?: boolean;
}

function learn(passages: Passages, lesson: Lesson): Model {
  const weights = ridgeWeights(passages.wholes, lesson.observations, variancesOf(passages, BY_SENTENCE.constant));
  return {
    ...lesson,
    weights,
    fits: new Float64Array(passages.spans.length).map((_, row) => dotRow(passages.clauses, row, weights)),
  };
}

/** By answer: the log odds that it shows one idea, and by which clause. `rivals` are the clauses' best fits to any idea. */
function readIdea(
  passages: Passages,
  { observations, settled, picked, weights, fits }: Model,
  rivals: Float64Array,
): Reading[] {
  const { size, examples, slants, wholes, lengths, twins } = passages;
  const { rivalry, whole, steepness, evenness, commonness, start, length } = BY_SENTENCE;
  // A clause mostly makes one point, so what fits another idea better counts for less.
  const fitOf = (clause: number): number => fits[clause] - rivalry * (rivals[clause] - fits[clause]);
  const bestIn = (passage: number): number => greatest(clausesIn(passages, passage), fitOf) as number;
  const showing = observations.filter(({ target }) => target === 1);
  const slantsOf = (some: typeof showing): Slant[] => some.map(({ row }) => slants[bestIn(row)]);
  const judge = denialJudge(slantsOf(showing.filter(({ row }) => row >= size + examples.length)), slantsOf(showing));

  const best = range(size).map(bestIn);
  const scores = best.map((clause, row) => (1 - whole) * fitOf(clause) + whole * dotRow(wholes, row, weights));
  const usual = mean(scores) ?? 0;
  const slope = steepness * (USUAL_SPREAD / ((deviation(scores) ?? USUAL_SPREAD) + LEAST_SPREAD)) ** evenness;
  // Picked answers raise every fit, so another must be nearer to them than to the class.
  const lead = (mean(picked, (row) => scores[row]) ?? usual) - usual;
  const bar = picked.length > 0 ? usual + (lead / 2) * (picked.length / (picked.length + FEW_PICKED)) : -Infinity;
  return best.map((clause, row) => {
    const share = settled.get(twins[row]);
    if (share !== undefined) return { clause, doubtful: false, logOdds: SURE * (2 * share - 1) };
    const logOdds = start + commonness * usual + slope * (scores[row] - usual) + length * lengths[row];
    const stance = judge(slants[clause]);
    const denies = stance === 'denies';
    const most = showing.length === 0 ? -Infinity : denies ? DENIED : Infinity;
    return {
      clause,
      denies,
      doubtful: stance !== 'agrees',
      logOdds: Math.min(logOdds, most, slope * (scores[row] - bar)),
    };
  });
}

export function readPassages(question: Question, answers: readonly Answer[], passages: Passages): Showing[][] {
  const ideas = question.ideas ?? [];
  const models = ideas.map(({ id }) => learn(passages, lessonOn(passages, answers, id)));
  const rivals = new Float64Array(passages.spans.length).fill(-Infinity);
  for (const { fits } of models) fits.forEach((fit, clause) => (rivals[clause] = Math.max(rivals[clause], fit)));
  const read = models.map((model) => readIdea(passages, model, rivals));
  const logOdds = answers.map((answer, row) =>
    Float64Array.from(ideas, ({ id }, column) => {
      const said = saidOf(answer, id);
      return said === undefined ? read[column][row].logOdds : said ? Infinity : -Infinity;
    }),
  );
  const shifts = leniencies(question, answers, passages, logOdds);
  return answers.map(({ score }, row) =>
    ideas.map((idea, column) => {
      const { clause, doubtful, denies } = read[column][row];
      // However readily others were given their marks, only an answer's own can credit what it denies.
      const shift = denies && score === null ? Math.min(0, shifts[row]) : shifts[row];
      const chance = sigmoid(logOdds[row][column] + (isPoint(idea) ? shift : 0));
      return { idea: idea.id, chance, span: passages.spans[clause], ...(doubtful && { doubtful }) };
    }),
  );
}

const passagesFor = keptForTexts(passagesOf);

/** By answer: a `Showing` for each of the question's ideas, in their order. An answer may show any number of them. */
export function readSentences(question: Question, answers: readonly Answer[], meanings?: Meanings): Showing[][] {
  if (!question.ideas?.length || answers.length === 0) return answers.map(() => []);
  // What was only given a total in another class teaches as such an answer of this class does.
  const isTotalled = ({ share, ideas, refused }: Example): boolean => share !== undefined && !ideas && !refused;
  const earlier = (question.examples ?? [])
    .filter(isTotalled)
    .map(({ text, share = 0 }): Answer => ({ student: '', question: question.id, text, score: share * question.max }));
  const own = { ...question, examples: question.examples?.filter((example) => !isTotalled(example)) };
  const all = [...answers, ...earlier];
  return readPassages(own, all, passagesFor(own, all, meanings)).slice(0, answers.length);
}
