import type { Draws } from '../math/draws';
import { fastLogNormalCdf, fastPositiveNormal } from '../math/normal-tables';
import type { Indicators } from './indicators';
import type { Parameters } from './model';
import type { Training } from './training';

/**
 * Albert and Chib's (1993) probit step: draws z ~ Normal(c + d, 1) on the side of zero that P names, then c given
 * z − d and d given z − c. Returns the log-likelihood of P under the c and d that it found.
 */
export function tendencyStep(
  { student, studentCounts, questionCounts }: Training,
  { k: count, studentTendency, questionConfusion }: Parameters,
  { patterns }: Indicators,
  draws: Draws,
): () => number {
  const studentSums = new Float64Array(studentCounts.length);
  const questionSums = new Float64Array(questionCounts.length);

  function drawLatent(k: number): number {
    let logLikelihood = 0;
    studentSums.fill(0);
    for (let question = 0, first = 0; question < questionCounts.length; first += questionCounts[question++]) {
      const answers = questionCounts[question];
      const uniforms = draws.uniforms(answers);
      const confusion = questionConfusion[question * count + k];
      let sum = 0;
      for (let i = 0; i < answers; i++) {
        const who = student[first + i];
        const side = 2 * ((patterns[first + i] >> k) & 1) - 1;
        const mean = side * (studentTendency[who * count + k] + confusion);
        const latent = side * fastPositiveNormal(mean, uniforms[i]);
        logLikelihood += fastLogNormalCdf(mean);
        studentSums[who] += latent - confusion;
        sum += latent;
      }
      questionSums[question] = sum;
    }
    return logLikelihood;
  }

  /** Normal(sum / (1 + n), 1 / (1 + n)). One with no labelled answer stays at the prior's mean. */
  function drawEffects(sums: Float64Array, counts: Int32Array, out: Float64Array, k: number): void {
    let observed = 0;
    for (let i = 0; i < counts.length; i++) if (counts[i] > 0) observed++;
    const normals = draws.normals(observed);
    for (let i = 0; i < counts.length; i++) {
      if (counts[i] === 0) continue;
      out[i * count + k] = (sums[i] + Math.sqrt(1 + counts[i]) * normals[--observed]) / (1 + counts[i]);
    }
  }

  function subtractTendencies(k: number): void {
    for (let question = 0, answer = 0; question < questionCounts.length; question++) {
      let sum = 0;
      for (const end = answer + questionCounts[question]; answer < end; answer++) {
        sum += studentTendency[student[answer] * count + k];
      }
      questionSums[question] -= sum;
    }
  }

  return () => {
    let logLikelihood = 0;
    for (let k = 0; k < count; k++) {
      logLikelihood += drawLatent(k);
      drawEffects(studentSums, studentCounts, studentTendency, k);
      subtractTendencies(k);
      drawEffects(questionSums, questionCounts, questionConfusion, k);
    }
    return logLikelihood;
  };
}
