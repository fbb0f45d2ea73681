// Schemes that describe whole answers at each mark. Their lines look like points, but must never be added up.
import { pairs, sum } from 'd3-array';
import type { Line } from './lines';
import type { WrittenPoint } from './lists';
import { isNote } from './pieces';
import { pattern, UNIT } from './worth';

const LEVEL = pattern(
  String.raw`^(?:(?:level|band|score|grade) ?\d\b|L\d\b|[(\[]?\d+ ?(?:[-–—]|to) ?\d+ ?(?:${UNIT}|:)|(?:excellent|good|satisfactory|poor|proficient|developing|emerging|(?:full|partial|no) (?:credit|marks)) ?[:(–—-])|[(\[]\d+ ?[-–—] ?\d+ ${UNIT}[)\]]`,
);
const NUMBERED = pattern(String.raw`^(\d) ?(?:${UNIT})? ?[:=–—-] ?\p{L}`);
const OF_THE_WHOLE =
  /\b(?:both|only|partial(?:ly)?|partly|incomplete|response|fully|(?:simple|basic|developed|detailed) (?:statement|explanation|description|answer))\b/i;

export function hasLevelHeadings(lines: Line[]): boolean {
  const numbers = lines.flatMap(({ text }) => NUMBERED.exec(text)?.[1] ?? []);
  return (
    lines.filter(({ text }) => LEVEL.test(text) && !isNote(text)).length > 1 ||
    (new Set(numbers).size > 2 && numbers.includes('0'))
  );
}

/** "2 marks: both reasons. 1 mark: only one.", or the other way up. `max` is the question's. */
export function isLadder(points: WrittenPoint[], max: number | undefined): boolean {
  const worths = points.map(({ worth = 1 }) => worth);
  if (points.length < 2 || !points.every(({ leads }) => leads) || sum(worths) === max) return false;
  const [step, ...others] = pairs(worths, (a, b) => Math.sign(b - a));
  if (step === 0 || others.some((other) => other !== step)) return false;
  return Math.max(...worths) === max || worths.length > 2 || points.some(({ text }) => OF_THE_WHOLE.test(text));
}
