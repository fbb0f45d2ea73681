/** A share from 0 to 1, with its 95% interval. */
export interface Estimate {
  share: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's score interval for a share of `count` cases. */
export function wilsonInterval(share: number, count: number): Estimate {
  const pull = Z ** 2 / count;
  const middle = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { share, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}
