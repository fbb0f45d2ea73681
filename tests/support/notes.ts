import { seededRandom } from '../../src/core/math/random';

/** Two subjects that share no word. */
export const SUBJECTS = [
  'leaf root stem petal seed pollen sugar starch light water soil nectar'.split(' '),
  'wire bulb battery switch current voltage charge circuit magnet motor fuse copper'.split(' '),
];

/** Lines of eight words, each line on one subject. */
export function plantedNotes(lines = 400) {
  const random = seededRandom(3);
  const lineOn = (words) => Array.from({ length: 8 }, () => words[Math.floor(random() * words.length)]).join(' ');
  return Array.from({ length: lines }, (_, line) => `${lineOn(SUBJECTS[line % 2])}.`).join('\n');
}

/** Stanford's text format, from `[word, ...numbers]` rows. */
export const gloveText = (rows) => rows.map((row) => `${row.join(' ')}\n`).join('');

export function randomVectors(words, width) {
  const random = seededRandom(5);
  return words.map((word) => [word, ...Array.from({ length: width }, () => Number((2 * random() - 1).toFixed(4)))]);
}

export const rowOf = ({ values, dimension }, row) => [...values.subarray(row * dimension, (row + 1) * dimension)];

export const largestGap = (some, others) =>
  some.reduce((gap, value, at) => Math.max(gap, Math.abs(value - others[at])), 0);
