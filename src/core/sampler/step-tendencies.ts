import type { Draws } from '../math/draws';
import { logNormalCdf, positiveNormal } from '../math/normal';
import { NORMAL_TABLES } from '../math/tables';
import type { Indicators } from './indicators';
import type { Parameters } from './model';
import type { Training } from './training';

interface Scratch {
  /** Σ (z − d) for each student. */
  studentSums: Float64Array;
  /** Σ z, and later Σ (z − c), for each question. */
  questionSums: Float64Array;
  /** The answers to one question that the tables do not cover. */
  inTails: Int32Array;
}

/**
 * Draws z ~ Normal(c + d, 1) on the side of zero that P names, and sums it. Returns the log-likelihood of P.
 * Most of a fit is spent here, so it is `positiveNormal` with the nearest table entries, and calls nothing. The
 * few draws in the far tails are made in full afterwards.
 */
function drawLatents(
  { student, questionCounts }: Training,
  { k: count, studentTendency, questionConfusion }: Parameters,
  patterns: Int32Array,
  k: number,
  { studentSums, questionSums, inTails }: Scratch,
  draws: Draws,
): number {
  const { cdf, logCdf, reach, density, quantiles, tailCells } = NORMAL_TABLES;
  const centre = reach * density + 0.5;
  const cells = quantiles.length;
  let logLikelihood = 0;
  studentSums.fill(0);
  for (let question = 0, first = 0; question < questionCounts.length; first += questionCounts[question++]) {
    const answers = questionCounts[question];
    const uniforms = draws.uniforms(answers);
    const confusion = questionConfusion[question * count + k];
    let sum = 0;
    let tails = 0;
    for (let i = 0; i < answers; i++) {
      const who = student[first + i];
      const side = 2 * ((patterns[first + i] >> k) & 1) - 1;
      const probit = studentTendency[who * count + k] + confusion;
      const position = (side * probit * density + centre) | 0;
      const cell = Math.abs(probit) < reach ? (uniforms[i] * cdf[position] * cells) | 0 : 0;
      if (cell < tailCells) {
        inTails[tails++] = i;
        continue;
      }
      const latent = probit - side * quantiles[cell];
      logLikelihood += logCdf[position];
      studentSums[who] += latent - confusion;
      sum += latent;
    }
    while (tails > 0) {
      const i = inTails[--tails];
      const side = 2 * ((patterns[first + i] >> k) & 1) - 1;
      const mean = side * (studentTendency[student[first + i] * count + k] + confusion);
      const latent = side * positiveNormal(mean, uniforms[i]);
      logLikelihood += logNormalCdf(mean);
      studentSums[student[first + i]] += latent - confusion;
      sum += latent;
    }
    questionSums[question] = sum;
  }
  return logLikelihood;
}

/** Normal(sum / (1 + n), 1 / (1 + n)). A student or question with no labelled answer stays at the prior's mean. */
function drawEffects(sums: Float64Array, counts: Int32Array, effects: Float64Array, k: number, draws: Draws): void {
  const width = (effects.length / counts.length) | 0;
  let observed = 0;
  for (let i = 0; i < counts.length; i++) if (counts[i] > 0) observed++;
  const normals = draws.normals(observed);
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] === 0) continue;
    effects[i * width + k] = (sums[i] + Math.sqrt(1 + counts[i]) * normals[--observed]) / (1 + counts[i]);
  }
}

function subtractTendencies(
  { student, questionCounts }: Training,
  { k: count, studentTendency }: Parameters,
  k: number,
  questionSums: Float64Array,
): void {
  for (let question = 0, answer = 0; question < questionCounts.length; question++) {
    let sum = 0;
    for (const end = answer + questionCounts[question]; answer < end; answer++) {
      sum += studentTendency[student[answer] * count + k];
    }
    questionSums[question] -= sum;
  }
}

/**
 * Albert and Chib's (1993) probit step: draws z, then c given z − d, then d given z − c. Returns the log-likelihood
 * of P under the c and d that it found.
 */
export function tendencyStep(
  training: Training,
  parameters: Parameters,
  { patterns }: Indicators,
  draws: Draws,
): () => number {
  const { studentCounts, questionCounts } = training;
  const scratch = {
    studentSums: new Float64Array(studentCounts.length),
    questionSums: new Float64Array(questionCounts.length),
    inTails: new Int32Array(studentCounts.length),
  };
  return () => {
    let logLikelihood = 0;
    for (let k = 0; k < parameters.k; k++) {
      logLikelihood += drawLatents(training, parameters, patterns, k, scratch, draws);
      drawEffects(scratch.studentSums, studentCounts, parameters.studentTendency, k, draws);
      subtractTendencies(training, parameters, k, scratch.questionSums);
      drawEffects(scratch.questionSums, questionCounts, parameters.questionConfusion, k, draws);
    }
    return logLikelihood;
  };
}
