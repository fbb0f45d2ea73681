import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** Uniform on [0, 1). */
export type Random = () => number;

export const DEFAULT_SEED = 1;

export function seededRandom(seed: number): Random {
  // Neighbouring seeds give an LCG nearly the same first numbers, so the seed is scrambled first.
  const mixed = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  return randomLcg((Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32);
}

export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  return shuffler(random)([...items]);
}
