import type { Verdict } from '../../core/gradebook';
import { seriesColour } from '../../ui/palette';

/** A card has a colour of its own only once something says whether it is right. */
export function cardColour({ verdict, colour }: { verdict?: Verdict; colour: number }): string {
  return verdict === 'unknown' ? 'var(--series-unjudged)' : seriesColour(colour);
}

/** A missed point is no wrong idea, so it takes none of their colours. */
export const MISSED_COLOUR = 'var(--accent)';
