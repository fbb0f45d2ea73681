import { answersByQuestion, inCanonicalOrder } from '../gradebook/answers';
import { addRow, dotRow, sparseRows } from '../math/sparse';
import { tokenize } from '../text/tokens';
import type { Scorer } from './types';

const EPOCHS = 12;
const NOISE = 0.5;
const FEWEST_MARKS = 5;

/** Ridge regression on each question's words and word pairs, by dual coordinate descent. */
export const defaultScorer: Scorer = async (gradebook) =>
  answersByQuestion(inCanonicalOrder(gradebook)).flatMap(([question, answers]) => {
    const ids = new Map<string, number>();
    const rows = answers.map(({ text }) => {
      const terms = new Set(tokenize(text).flatMap((word, at, words) => [word, `${words[at - 1]} ${word}`]));
      for (const term of terms) if (!ids.has(term)) ids.set(term, ids.size);
      return new Map([...terms].map((term) => [ids.get(term) ?? 0, terms.size ** -0.5]));
    });
    const matrix = sparseRows(rows, ids.size);
    const marked = answers.flatMap(({ score }, row) => (score === null ? [] : { row, share: score / question.max }));
    const mean = marked.reduce((sum, { share }) => sum + share, 0.5) / (marked.length + 1);
    const weights = new Float64Array(ids.size);
    const duals = new Float64Array(answers.length);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { row, share } of marked) {
        const step = (share - mean - dotRow(matrix, row, weights) - NOISE * duals[row]) / (1 + NOISE);
        duals[row] += step;
        addRow(matrix, row, step, weights);
      }
    }
    return answers.flatMap(({ student, score }, row) => {
      if (score !== null) return [];
      const probability = 1 / (1 + Math.exp(-6 * (mean + dotRow(matrix, row, weights) - 0.5)));
      const heldBack = marked.length < FEWEST_MARKS;
      return { student, question: question.id, score: probability > 0.5 ? question.max : 0, probability, heldBack };
    });
  });
