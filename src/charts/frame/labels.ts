import { median, quantile } from 'd3';
import { textWidth } from './text';

interface Point {
  x: number;
  y: number;
}

/** Dots that share a label. */
export interface Cloud {
  key: string;
  /** Ever shorter ways to word the label. */
  texts: string[];
  dots: Point[];
}

export interface Label extends Point {
  key: string;
  text: string;
  halfWidth: number;
}

const LINE = 14;
export const LABEL_WEIGHT = 550;

/** Puts each label above or below its cloud, in the longest wording that covers no other label or cloud. */
export function placeLabels(clouds: Cloud[], width: number, radius: number): Label[] {
  const placed: Label[] = [];
  for (const { key, texts, dots } of clouds.filter((cloud) => cloud.texts.length * cloud.dots.length > 0)) {
    const centre = median(dots, (dot) => dot.x) ?? 0;
    const [top, bottom] = [0.02, 0.98].map((share) => quantile(dots, share, (dot) => dot.y) ?? 0);
    const candidates = texts.flatMap((text) => {
      const halfWidth = textWidth(text, `${LABEL_WEIGHT} 12px`) / 2 + 3;
      const x = Math.max(halfWidth, Math.min(width - halfWidth, centre));
      return [top - radius - 5, bottom + radius + LINE].map((y) => ({ key, text, halfWidth, x, y }));
    });
    const isClear = ({ halfWidth, x, y }: Label): boolean => {
      const touches = (other: Point, reach: number, height: number): boolean =>
        Math.abs(other.x - x) < halfWidth + reach && Math.abs(other.y - y) < height;
      const coversDot = (dot: Point): boolean => touches({ x: dot.x, y: dot.y + 4 }, radius, LINE / 2 + radius);
      return (
        2 * halfWidth <= width &&
        !placed.some((other) => touches(other, other.halfWidth, LINE)) &&
        !clouds.some((cloud) => cloud.key !== key && cloud.dots.some(coversDot))
      );
    };
    placed.push(candidates.find(isClear) ?? candidates[candidates.length - 2]);
  }
  return placed;
}
