// Sizes a slide's text to its box. PowerPoint, Google Slides and LibreOffice each shrink text in their own way, or not
// until it is edited, so none of them is asked to.
import { sum } from 'd3-array';
import type { Slide, SlideLine } from '../../core/ideas';
import { NOT_XML, sentenceSpans } from '../../core/text';

export interface Paragraph {
  role: SlideLine['role'] | 'lead';
  text: string;
  /** In points, like `before`, the space above it. */
  size: number;
  before: number;
}

export interface Page extends Pick<Slide, 'title' | 'notes'> {
  paragraphs: Paragraph[];
}

/** In points, on a page of 960 × 540. */
export const BODY = { x: 56, y: 112, w: 848, h: 396 };
/** A text box's own margins, both sides together. */
const INSETS = { w: 15, h: 8 };
const LINE_HEIGHT = 1.2;
/** The fonts that stand in for Arial in other scripts are taller. */
const TALL_LINE_HEIGHT = 1.5;
const SIZES: Record<Paragraph['role'], number> = {
  lead: 22,
  context: 26,
  main: 36,
  quote: 26,
  text: 28,
  wrong: 28,
  right: 28,
  option: 28,
  passed: 28,
};
/** Text that needs a smaller scale than `LEAST` goes on to another slide, but one sentence may shrink further. */
const [LEAST, LEAST_OF_A_SENTENCE] = [0.6, 0.4];
const SCALES = [1.2, 1.1, 1, 0.9, 0.8, 0.7, LEAST, 0.5];

/** In ems, a little over those of Arial Bold. */
function widthOf(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  if (/[ .,:;'!|()ijlftI-]/.test(character)) return 0.33;
  if (/[a-ln-vx-z\d]/.test(character)) return 0.6;
  return /[mwMW@%…—\u2190-\u{10ffff}]/u.test(character) ? 1.05 : 0.78;
}

/** Lines break at spaces, and within a word that is longer than a line. */
function linesOf(text: string, ems: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(/(?<= )/)) {
    const width = sum(word, widthOf);
    if (used > 0 && used + width > ems) [lines, used] = [lines + 1, 0];
    lines += Math.floor((used + width) / ems);
    used = (used + width) % ems;
  }
  return lines;
}

function heightOf({ text, size, before }: Paragraph): number {
  const lineHeight = /[\u0590-\u1cff\u2e80-\u{10ffff}]/u.test(text) ? TALL_LINE_HEIGHT : LINE_HEIGHT;
  return before + lineHeight * size * linesOf(text, (BODY.w - INSETS.w) / size);
}

function paragraphsOf(lines: readonly SlideLine[], scale: number): Paragraph[] {
  return lines.flatMap(({ role, lead, mark, text }, position) => {
    const rows = `${mark ? `${mark}  ` : ''}${text}`.split('\n').filter((row) => row.trim() !== '');
    const parts = rows.map((row): [Paragraph['role'], string] => [role, row]);
    if (lead) parts.unshift(['lead', lead]);
    return parts.map(([role, text], at) => ({
      role,
      text,
      size: Math.round(scale * SIZES[role]),
      before: Math.round(scale * (at > 0 ? 4 : position > 0 ? 18 : 0)),
    }));
  });
}

const fitsAt = (lines: readonly SlideLine[], scale: number): boolean =>
  sum(paragraphsOf(lines, scale), heightOf) <= BODY.h - INSETS.h;

/** Runs of pieces, each as long as still `fits`. */
function runsOf<Piece>(pieces: Piece[], fits: (run: Piece[]) => boolean): Piece[][] {
  const runs: Piece[][] = [];
  for (let start = 0; start < pieces.length; start += runs[runs.length - 1].length) {
    let [most, tooMany] = [1, pieces.length - start + 1];
    while (tooMany - most > 1) {
      const tried = Math.min(2 * most, Math.floor((most + tooMany) / 2));
      if (fits(pieces.slice(start, start + tried))) most = tried;
      else tooMany = tried;
    }
    runs.push(pieces.slice(start, start + most));
  }
  return runs;
}

/** A line in parts that each fit a slide: whole sentences, unless one alone is too long even for small type. */
function partsOf(line: SlideLine): SlideLine[] {
  const cut = (pieces: string[], scale: number): string[] =>
    runsOf(pieces, (run) => fitsAt([{ ...line, text: run.join('') }], scale)).map((run) => run.join(''));
  const ends = sentenceSpans(line.text).map(({ end }) => end);
  const sentences = ends
    .with(-1, line.text.length)
    .flatMap((end, at) => line.text.slice(ends[at - 1] ?? 0, end).split(/(?<=[。！？])/));
  return cut(sentences, LEAST)
    .flatMap((text) => cut(text.match(/\S{1,30}\s*|\s+/gu) ?? [], LEAST_OF_A_SENTENCE))
    .map((text, at) => ({ ...(at === 0 ? line : { role: line.role }), text: text.trim() }));
}

const cleaned = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(NOT_XML, '')
    .replaceAll('\t', ' ');

/** One page, or as many as it takes to keep every word at a size that can be read. */
export function pagesOf({ title, lines, notes }: Slide): Page[] {
  const parts = lines.flatMap((line) => partsOf({ ...line, text: cleaned(line.text) }));
  return runsOf(parts, (run) => fitsAt(run, LEAST)).map((run, at) => ({
    title: at > 0 ? `${title} (continued)` : title,
    notes: cleaned(notes).replaceAll('\n', ' '),
    paragraphs: paragraphsOf(run, SCALES.find((scale) => fitsAt(run, scale)) ?? LEAST_OF_A_SENTENCE),
  }));
}
