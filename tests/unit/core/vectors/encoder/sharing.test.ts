import { expect, it } from 'vitest';
import { inShares, threadsFor } from '../../../../../src/core/vectors';

const texts = (count, length) => Array.from({ length: count }, (_, n) => String(n).padEnd(length, 'x'));

it('shares out every text once, short with short, and an essay counts only as far as it is read', () => {
  const shares = inShares([...texts(5, 20_000), '', ...texts(200, 10)]);
  expect(shares.map(({ length }) => length)).toEqual([151, 52, 3]);
  expect(new Set(shares.flat()).size).toBe(206);
  expect(inShares([])).toEqual([]);
});

it('takes a second thread only where there is work and a core for it', () => {
  expect(threadsFor([], 8)).toBe(1);
  expect(threadsFor(texts(30, 60), 8)).toBe(1);
  expect(threadsFor(texts(3, 20_000), 8)).toBe(1);
  expect(threadsFor(texts(300, 60), 1)).toBe(1);
  expect(threadsFor(texts(3000, 60), 8)).toBe(2);
});
