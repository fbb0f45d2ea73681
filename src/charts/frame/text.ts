import { max } from 'd3';
import { shorten } from '../../ui/format';

export const LINE_HEIGHT = 16;
const PLAIN = '12px';

const rulers = new Map<string, CanvasRenderingContext2D | null>();

/** The width of a label in a chart's font, which differs from one device to the next. `style` is a weight and a size. */
export function textWidth(text: string, style = PLAIN): number {
  if (!rulers.has(style)) {
    const ruler = document.createElement('canvas').getContext('2d');
    if (ruler) ruler.font = `${style} ${getComputedStyle(document.body).fontFamily}`;
    rulers.set(style, ruler);
  }
  return rulers.get(style)?.measureText(text).width ?? 7 * text.length;
}

/** The room that the widest of these labels needs, up to `most`. */
export function widest(texts: readonly string[], most = Infinity): number {
  return Math.ceil(Math.min(most, max(texts, (text) => textWidth(text)) ?? 0));
}

/** The text, or as much of it as fits before an ellipsis. */
export function fitted(text: string, width: number, style = PLAIN): string {
  let label = shorten(text, Math.ceil(width / 2));
  for (let length = [...label].length, now; length > 1 && (now = textWidth(label, style)) > width;) {
    length = Math.max(1, Math.min(length - 1, Math.ceil((length * width) / now)));
    label = shorten(label, length);
  }
  return label;
}

/** Breaks a text at its spaces into at most `most` lines. */
export function wrapped(text: string, width: number, most: number, style = PLAIN): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    const joins = lines.length === most || (lines.length > 0 && textWidth(joined, style) <= width);
    if (joins) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, style));
}
