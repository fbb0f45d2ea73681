import type { Verdict } from '../../core/gradebook';
import { seriesColour } from '../../ui/palette';

/** A card has a colour of its own only once something says whether it is right. */
export function cardColour({ verdict, colour }: { verdict?: Verdict; colour: number }): string {
  return verdict === 'unknown' ? 'var(--series-unjudged)' : seriesColour(colour);
}
