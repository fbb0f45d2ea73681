import { countInWords } from '../../../charts/pairs/pairs';
import type { Together } from '../../../core/ideas';
import { shorten } from '../../../ui/format';

/** The surest pair that goes together or, failing that, keeps apart. What chance explains is no finding. */
export function findingIn({ ideas, pairs }: Together): string {
  const pair = pairs.find(({ tie }) => tie === 'together') ?? pairs.find(({ tie }) => tie);
  if (!pair) return 'No two ideas go together, or keep apart, more than chance would explain';
  const [first, second] = [pair.first, pair.second].map((at) => `‘${shorten(ideas[at].name, 60)}’`);
  return `${first} ${pair.tie === 'together' ? 'goes' : 'seldom goes'} with ${second}: ${countInWords(pair)}`;
}
