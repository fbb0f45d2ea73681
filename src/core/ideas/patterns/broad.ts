import { descending, greatest, sum } from 'd3-array';
import { answerKey, isUnplaced, type Gradebook } from '../../gradebook';
import { DEFAULT_SEED } from '../../math';
import type { OnProgress } from '../../progress';
import { chancesOf, fitSampler, MAX_K, observationsOf, UNPINNED, type Chances, type SamplerFit } from '../../sampler';
import type { Vectors } from '../../vectors';
import type { AnswerId, Pattern } from '../types';
import { candidatesOf } from './candidates';
import { RecurringPhrases } from './recurring';

const MOST_ANSWERS_FOR_SEARCH = 10_000;
const MOST_PINNED = 12;
const LEAST_ANSWERS = 5;

export interface BroadRequest {
  /** From `writtenPart`. */
  written: Gradebook;
  vectors: Vectors;
  /** The answers under each named idea, the most widely held first. */
  ideas: { key: string; answers: AnswerId[] }[];
  /** How many unnamed misconceptions to look for. Unset: the fewest that give the most clear patterns. */
  k?: number;
}

export interface BroadPatterns {
  clear: Pattern[];
  /** By the key of an idea or a pattern. */
  chances: Map<string, Chances>;
}

/** The values of K to try. Without recurring wording none can give a clear pattern, so the cheapest will do. */
function worthTrying(answers: number, recurring: number): number[] {
  if (recurring === 0) return [2];
  return answers > MOST_ANSWERS_FOR_SEARCH ? [4] : [2, 4, 6];
}

/** Fits the misconception model with the teacher's ideas pinned, and says which of its other patterns to believe. */
export function broadPatterns({ written, vectors, ideas, k }: BroadRequest, onProgress?: OnProgress): BroadPatterns {
  const observations = observationsOf(written, vectors);
  const { labels } = observations;
  const rowOf = new Map(written.answers.map((answer, row) => [answerKey(answer), row]));
  const pinned = ideas
    .map(({ key, answers }) => ({ key, rows: answers.flatMap((answer) => rowOf.get(answerKey(answer)) ?? []) }))
    .filter(({ rows }) => rows.length > 0)
    .slice(0, MOST_PINNED);
  const pins = new Int8Array(labels.length).fill(UNPINNED);
  pinned.forEach(({ rows }, pin) => {
    for (const row of rows) [pins[row], labels[row]] = [pin, 1];
  });
  const phrases = new RecurringPhrases(
    written.answers,
    (row) => pins[row] === UNPINNED && isUnplaced(written.answers[row]),
  );

  const choices = k ? [k] : worthTrying(labels.length, phrases.recurring.length);
  let done = 0;
  const fitWith = (unnamed: number, seed: number): SamplerFit => {
    const before = done;
    done += unnamed;
    return fitSampler(observations, labels, {
      k: Math.min(MAX_K, pinned.length + unnamed),
      seed,
      pins,
      onlyPinned: true,
      onProgress: (share) => onProgress?.((before + share * unnamed) / (2 * sum(choices))),
    });
  };
  const trials = choices.map((unnamed) => {
    const fit = fitWith(unnamed, DEFAULT_SEED);
    const candidates = candidatesOf(fit, fitWith(unnamed, DEFAULT_SEED + 1), pinned.length, phrases.recurring);
    return { fit, candidates: candidates.filter(({ rows }) => rows.length >= LEAST_ANSWERS) };
  });
  const { fit, candidates } = greatest(trials, (trial) => trial.candidates.length) ?? trials[0];

  const result: BroadPatterns = { clear: [], chances: new Map() };
  pinned.forEach(({ key }, pin) => result.chances.set(key, chancesOf(fit, observations, pin)));
  for (const candidate of candidates.sort((a, b) => descending(a.rows.length, b.rows.length))) {
    const pattern = phrases.pattern(candidate.phrases);
    result.clear.push(pattern);
    result.chances.set(pattern.key, chancesOf(fit, observations, candidate.misconception));
  }
  return result;
}
