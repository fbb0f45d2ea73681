// Gathers a scheme's lines into lists of points, each with whatever limits it.
import { greatest } from 'd3-array';
import { itemsOf, type Item, type Limit } from './items';
import type { Line } from './lines';
import type { Aside } from './pieces';
import { likeness } from './wordings';

export interface WrittenPoint {
  text: string;
  worth?: number;
  /** Its worth came before its words. */
  leads?: boolean;
  line: Line;
  accept: string[];
  reject: string[];
}

export interface List extends Partial<Record<'any' | 'cap' | 'each' | 'worth', number>> {
  points: WrittenPoint[];
}

/** An aside that stands apart goes to the point that it is this much like, and otherwise to the last. */
const SPEAKS_OF = 0.25;
const ON_MARKING = /\b(?:marks?|credit|award|spelling)\b/i;
const EXAMPLE = /^(?:e\.?g\.?|i\.?e\.?|for example|such as)[\s,:]+/i;

export class Lists {
  readonly lists: List[] = [{ points: [] }];
  readonly totals: number[] = [];
  readonly wrong: string[] = [];
  readonly notes: string[] = [];
  /** The heading, such as "Do not accept:", that the lines now stand under. */
  #under: { aside: Aside; first?: Line } | undefined;

  constructor(lines: Line[]) {
    lines.forEach((line, at) => this.#read(line, itemsOf(line, lines[at + 1], at === 0)));
  }

  get points(): WrittenPoint[] {
    return this.lists.flatMap(({ points }) => points);
  }

  get #list(): List {
    return this.lists[this.lists.length - 1];
  }

  #read(line: Line, items: Item[]): void {
    const aside = this.#asideOf(line, items);
    items.forEach((item, at) => {
      if (item.is === 'point') {
        if (aside) this.#addAside(aside, item.text.replace(aside === 'reject' ? /^not /i : EXAMPLE, ''), line);
        else this.#addPoint({ ...item, line, accept: [], reject: [] });
      } else if (item.is === 'heading') this.#open().worth = item.worth;
      else if (item.is === 'worth') this.#addWorth(item.value);
      else if (!('text' in item)) this.#addLimit(item, line, items.slice(at + 1));
      else if (item.text) this.#addAside(item.is, item.text, line);
      else this.#under = { aside: item.is };
    });
  }

  /** The aside that a line's words are, by where it stands. */
  #asideOf(line: Line, items: Item[]): Aside | undefined {
    const [first] = items;
    const under = this.#under;
    this.#under = undefined;
    if (first?.is !== 'point' || first.worth !== undefined) return undefined;
    const last = this.points.at(-1)?.line;
    if (under && (last || under.aside !== 'accept')) {
      under.first ??= line;
      const isAlike = line.marker === under.first.marker && line.indent >= under.first.indent;
      if (isAlike && (!line.afterGap || under.first.afterGap)) return (this.#under = under).aside;
    }
    if (!last || this.#list.points.length === 0) return undefined;
    const isBeneath =
      Boolean(last.marker) && (line.indent > last.indent + 1 || (line.marker === '◦' && last.marker !== '◦'));
    const isOutside = isBeneath || (!line.marker && (Boolean(last.marker) || this.points.at(-1)?.worth !== undefined));
    if (isOutside && /^not /i.test(first.text)) return 'reject';
    if (isBeneath || EXAMPLE.test(first.text)) return 'accept';
    // Under points that each have a bullet and a worth, a line with neither is a remark.
    const isOdd =
      this.points.length > 1 && this.points.every((point) => point.line.marker && point.worth !== undefined);
    return isOutside && items.length === 1 && (isOdd || ON_MARKING.test(first.text)) ? 'note' : undefined;
  }

  #open(): List {
    if (this.#list.points.length > 0) this.lists.push({ points: [] });
    return this.#list;
  }

  #addPoint(point: WrittenPoint): void {
    const { points, any, cap, worth } = this.#list;
    const [first, last, { line }] = [points.at(0)?.line, points.at(-1)?.line, point];
    if (first && last !== line && (any ?? cap ?? worth) !== undefined) {
      const isSpaced = points.every((each) => each.line === first || each.line.afterGap);
      const wasOneLine = points.length > 1 && first === last;
      if (line.marker !== first.marker || line.indent < first.indent - 1 || wasOneLine || (line.afterGap && !isSpaced))
        this.#open();
    }
    this.#list.points.push(point);
  }

  #addWorth(value: number): void {
    const { points } = this.#list;
    const last = points.at(-1);
    // A column of marks is pasted after all its points.
    const unpriced = value <= 1 ? points.findLast(({ worth }) => worth === undefined) : undefined;
    if (!last) this.#list.worth = value;
    else if (unpriced ?? last.worth === undefined) (unpriced ?? last).worth = value;
    else this.totals.push(value);
  }

  #addLimit({ is, value, opens }: Limit, line: Line, rest: Item[]): void {
    if (is === 'total') return void this.totals.push(value);
    const leads = opens || line.text.endsWith(':') || rest.some((item) => item.is === 'point');
    const isTaken = this.#list[is] !== undefined || (is === 'cap' && this.#list.any !== undefined);
    const list = leads || isTaken ? this.#open() : this.#list;
    list[is] = value;
    if (is !== 'each' && rest.length === 0) this.#open();
  }

  #addAside(aside: Aside, text: string, line: Line): void {
    if (aside === 'wrong') return void this.wrong.push(text);
    const { points } = this;
    const last = points.at(-1);
    if (aside === 'note')
      return void this.notes.push(last?.line === line ? `${last.text}: ${text.replace(/^note: /i, '')}` : text);
    if (!last) return void this.notes.push(`${aside === 'accept' ? 'Accept' : 'Do not accept'} ${text}`);
    // "2. Reject along", in a column of guidance, is about point 2.
    const numbered = line.number && last.line !== line && points.findLast((point) => point.line.number === line.number);
    if (numbered) return void numbered[aside].push(text);
    const isBeside = last.line === line || (!line.afterGap && line.indent > last.line.indent);
    const likest = greatest(points.toReversed(), (point) => likeness(point.text, text)) ?? last;
    const isElsewhere = !isBeside && likeness(last.text, text) === 0 && likeness(likest.text, text) >= SPEAKS_OF;
    (isElsewhere ? likest : last)[aside].push(text);
  }
}
