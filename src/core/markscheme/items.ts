// What each line comes to: points with their worth and asides, headings, and limits on a list.
import { TABLE_HEAD, type Line } from './lines';
import { piecesOf, type Aside, type Piece } from './pieces';
import { amountOf, FIGURE, pattern } from './worth';

export type Limit = Extract<Piece, { is: 'any' | 'cap' | 'each' | 'total' }>;

export type Item =
  | { is: 'point'; text: string; worth?: number; leads?: boolean }
  | { is: 'heading'; worth?: number }
  /** A worth with no words on its line. */
  | { is: 'worth'; value: number }
  /** With no text, the lines below give it. */
  | { is: Aside; text: string }
  | Limit;

type PointItem = Extract<Item, { is: 'point' }>;

const LONE_FIGURE = pattern(String.raw`^${FIGURE}$`);
const LABEL =
  /^(?:mark(?:ing)? ?(?:scheme|points|guide)|(?:model |expected )?answers?|indicative content|key points|rubric|look for(?=:)|(?:students?|answers?|candidates) (?:should|must|may|could) (?:mention|include|say)(?=:)|q(?:uestion)? ?\d+\w?)\s*(?::\s*|$)/i;
/** The question itself, pasted above its scheme. */
const COMMAND = /^(?:explain|describe|state|give|suggest|compare|outline|discuss|evaluate)\b.*\.\s*[([]\d[^([]*$/i;
/** "Allow blood to flow one way" is a point. */
const ALLOWS = /^allow (?!to )\S+(?: \S+)? to \p{L}/iu;
const LINK = /^(?:and|plus|then|also|either|for|from|or)?$/i;

const bare = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/^[\s,.:–—]+(?!\d)|^\s*- |[\s,.:=…–—]+$|\s-\s*$/g, '')
    .trim();
const isLimit = (piece: Piece | Item): piece is Limit => ['any', 'cap', 'each', 'total'].includes(piece.is);

/** After "any two of" and with no semicolon, commas or else slashes part the points. So do commas before "1 mark each". */
function listed(pieces: Piece[]): Piece[] {
  const [head, tail] = pieces;
  if (pieces.length === 2 && head.is === 'words' && tail.is === 'each' && head.text.includes(', '))
    return listed([tail, { is: 'words', text: head.text.replace(/,? and (?=[^,]*$)/, ', ') }]);
  const from = pieces.findIndex((piece) => isLimit(piece) && piece.is !== 'total');
  const words = pieces.filter((piece, at) => at > from && piece.is === 'words' && bare(piece.text));
  const [only] = words;
  if (from < 0 || words.length !== 1 || only.is !== 'words') return pieces;
  const between = only.text.includes(',')
    ? /,(?!\d)(?![^()]*\))(?: or | and )?| or (?=[^,]*$)/
    : /\s\/\s|(?<=\p{L}{3})\/(?=\p{L}{3})| or /iu;
  const parts = only.text.split(between).flatMap((text): Piece[] => [{ is: 'break' }, { is: 'words', text }]);
  return pieces.flatMap((piece) => (piece === only ? parts : piece));
}

function itemsFrom(pieces: Piece[]): Item[] {
  const items: Item[] = [];
  let open: PointItem | undefined;
  const begin = (more?: Partial<PointItem>): PointItem => {
    const point: PointItem = { is: 'point', text: '', ...more };
    items.push(point);
    return point;
  };
  for (const piece of pieces) {
    const last = items.findLast((item) => item.is === 'point');
    if (piece.is === 'words') {
      // "a (1) OR b (1)" is one point.
      const isOther = !open && last && /^\s*(?:OR|\/)\s/.test(piece.text);
      open = isOther ? last : (open ?? begin());
      open.text += isOther ? piece.text.replace(/^\s*\S+/, ' OR') : piece.text;
    } else if (piece.is === 'break') open = undefined;
    else if (piece.is !== 'worth') {
      if (isLimit(piece)) open = undefined;
      items.push(piece);
    } else if (piece.leads) open = begin({ worth: piece.value, leads: true });
    else {
      const priced = open ?? (last?.worth === undefined ? last : undefined);
      if (priced && bare(priced.text)) priced.worth = piece.value;
      else items.push({ is: 'worth', value: piece.value });
      open = undefined;
    }
  }
  return items.flatMap((item): Item | [] => {
    if (item.is !== 'point') return item;
    const text = bare(item.text).replace(/^(?:and|plus|\+) (?=\S)/, '');
    if (!LINK.test(text)) return { ...item, text };
    return item.worth !== undefined ? { is: 'worth', value: item.worth } : text ? { is: 'heading' } : [];
  });
}

/** Whether a line that holds one point's worth of words only introduces the lines below. */
function introduces(line: Line, next: Line | undefined, isFirst: boolean, worth: number | undefined): boolean {
  if (/(?::|\?)\s*(?:[([][^()[\]]*[)\]])?:?$/.test(line.text)) return next !== undefined;
  if (isFirst && next && !line.marker && (worth ?? 0) > 1 && COMMAND.test(line.text)) return true;
  if (line.marker || !next?.marker || (!isFirst && /^(?:not|e\.?g)\b/i.test(line.text))) return false;
  return worth === undefined
    ? isFirst || line.afterGap || line.text.split(' ').length <= 3
    : worth > 1 && !/^\W*\d/.test(line.text);
}

export function itemsOf(line: Line, next: Line | undefined, isFirst: boolean): Item[] {
  const text = line.text.replace(LABEL, '');
  if (TABLE_HEAD.test(line.text) || !text) return [{ is: 'heading' }];
  if (!line.marker && !isFirst && LONE_FIGURE.test(text)) return [{ is: 'worth', value: amountOf(text) }];
  const pieces = piecesOf(text);
  const [first, second] = pieces;
  if ((first?.is === 'accept' || first?.is === 'reject') && !/^\W*(?:do|no|also)/i.test(text)) {
    // "Ignore air resistance (1)" is a point.
    if (second?.is === 'worth' && pieces.length === 2 && line.marker)
      return [{ is: 'point', text: bare(text.replace(/[([][^([]*$/, '')), worth: second.value }];
    // A first bullet has nothing to be an aside to.
    if (pieces.length === 1 && line.marker && first.text && (isFirst || ALLOWS.test(text)))
      return [{ is: 'point', text: bare(text) }];
  }
  if (first && first.is !== 'words' && 'text' in first && !/^[([]/.test(text))
    // A line that begins as an aside is one to its end.
    return pieces.flatMap((piece): Item | [] => {
      if (piece.is === 'words') return bare(piece.text) ? { is: first.is, text: bare(piece.text) } : [];
      return 'text' in piece || isLimit(piece) ? piece : [];
    });

  const items = itemsFrom(listed(pieces));
  const points = items.filter((item) => item.is === 'point');
  const limit = items.findIndex((item) => isLimit(item) && item.is !== 'total');
  const [lead] = points;
  if (!lead) return items;
  const opener = items[limit] as Limit | undefined;
  const labels =
    opener && items.indexOf(lead) === limit - 1 && lead.worth === undefined && !/;\s*\S+\s+\w+ (?:of|from)/.test(text)
      ? opener.opens ||
        points.length > 1 ||
        !line.marker ||
        (next !== undefined && next.marker !== line.marker && next.marker !== '') ||
        text.endsWith(':')
      : points.length === 1 && introduces(line, next, isFirst, lead.worth);
  if (!labels) return items;
  return items.map((item) => (item === lead ? { is: 'heading', worth: lead.worth } : item));
}
