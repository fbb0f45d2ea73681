import { max, range, sum } from 'd3-array';

/**
 * Fisher's exact test, two-sided: the chance of an overlap no likelier than `both`, between sets of these sizes that are
 * drawn at random from `total` things.
 */
export function overlapChance(both: number, first: number, second: number, total: number): number {
  const least = Math.max(0, first + second - total);
  let log = 0;
  // Each hypergeometric term follows from the one before it.
  const logs = range(least, Math.min(first, second) + 1).map((count) =>
    count === least
      ? log
      : (log += Math.log(((first - count + 1) * (second - count + 1)) / (count * (total - first - second + count)))),
  );
  const top = max(logs) ?? 0;
  const terms = logs.map((each) => Math.exp(each - top));
  const observed = terms[both - least] * (1 + 1e-7);
  return sum(terms.filter((term) => term <= observed)) / sum(terms);
}
