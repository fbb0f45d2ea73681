// One line of a mark scheme as a row of pieces: the words of its points, and whatever it says about them.
import { AMOUNT, amountOf, COUNT, FIGURE, MARKS, pattern, UNIT } from './worth';

export type Aside = 'accept' | 'reject' | 'wrong' | 'note';

export type Piece =
  | { is: 'words'; text: string }
  | { is: Aside; text: string }
  | { is: 'break' }
  /** `leads`: it is for the words that follow. */
  | { is: 'worth'; value: number; leads?: boolean }
  /** `any` counts points and `cap` marks. `opens`: it can only be about the points that follow. */
  | { is: 'any' | 'cap' | 'each' | 'total'; value: number; opens?: boolean };

type Rule = [RegExp, (...groups: string[]) => Piece | Piece[]];

const raw = String.raw;
const BREAK: Piece = { is: 'break' };

const REJECT = raw`(?:do not|don['’]?t|never) (?:accept|allow|credit|award|give)(?: (?:a |the |any )?(?:marks?|credit))?(?: for)?|no (?:marks?|credit|points?)(?: for|(?=:))|not accept(?:ed|able)?|not (?:just|only|simply)|reject(?! (?:the )?(?:null|h[0₀o]))|ignore|insufficient(?=:)`;
const ACCEPT = raw`(?:also )?(?:accept(?:able)?|allow|condone)(?: answers?(?=:))?|credit(?=:| for| answers| ref)`;
const WRONG = raw`(?:common )?(?:wrong (?:ideas?|answers?)|misconceptions?|mistakes|errors)(?= ?:|$)`;
const ASIDE = raw`(?:(${REJECT})|(${ACCEPT})|(${WRONG}))\b`;
/** Instructions that no tick can stand for. */
const NOTE = raw`(?:notes?|guidance|comments?) ?:|n\.?b\b|deduct\b|penali[sz]e\b|(?:lose|subtract|minus|take off|[-−]) ?${AMOUNT} ?(?:${UNIT}|for\b|if\b)|(?:allow|accept|condone) (?:max\w* )?${AMOUNT} ?(?:${MARKS}|for\b|if\b)|max\w*\.? (?:of )?${AMOUNT} ?(?:${UNIT} )?(?:if|unless|without|when|for no)\b|(?:award |give )?full (?:marks|credit) (?:for|if|only)\b|(?:award|give|score) (?:0|zero|no marks) if\b|must\b[^;.]* (?:for|to (?:get|gain|score)) (?:any|full|both) (?:marks|credit)|(?:see|refer to) (?:the |page|p\.)|use (?:your )?(?:professional )?judge?ment|(?:answers? )?(?:in )?(?:any|either) order|(?:accept |allow |credit |or )?(?:any )?(?:other|any) (?:\w+ )?(?:valid|reasonable|sensible|suitable|relevant|correct|appropriate) (?:answer|point|response|suggestion|alternative)|AVP\b|answers (?:will|may) vary`;
/** An aside about these gives no wording that an answer could have. */
const NO_WORDING =
  /^(?:any (?:other|reasonable|valid|sensible|suitable)|(?:minor |phonetic |incorrect |mis)?spellings?|grammar|units?$|(?:the )?(?:converse|reverse argument)|ora$|ecf\b|error carried|(?:in )?(?:any|either) order)/i;
const SAME_MEANING =
  /[\s,/]*[([]?\b(?:owtte|o\.w\.t\.t\.e\.?|wtte|or words to that effect|or (?:equivalent|similar)(?: wording)?(?=\s*(?:[)\];.,(]|$))|(?<=[\s([/])(?:AW|aw|oe|cao|ecf)(?=\s*(?:[)\];.,(]|$)))[)\]]?/gi;
const REVERSE = /[\s,/]*[([]?\b(?:ora|or (?:the )?(?:reverse argument|converse))(?=\s*(?:[)\];.,(]|$))[)\]]?/gi;

const FOLLOWING = raw`(?: (?:the following|these|the points below|the list)(?: \p{L}+)?)?`;
const VERB = raw`(?:(?:award|give|accept|allow|credit|choose|name|state) )?`;
/** The start of a clause, and its end. */
const EDGE = raw`(?<=^\s*|[;:.,(\[\t]\s*|\s[-–—] )`;
const CLOSE = raw`(?=\s*(?:[;:.,()\[\]\t]|$))`;
const bracketed = (source: string): string => raw`(?:[(\[] ?)?${source}(?: ?[)\]])?`;
const amount =
  (is: 'any' | 'cap' | 'each' | 'total', opens?: boolean) =>
  (value: string): Piece => ({ is, value: amountOf(value), opens });
const worth = (value: string): Piece => ({ is: 'worth', value: amountOf(value) });
const leadingWorth = (value: string): Piece[] => [BREAK, { is: 'worth', value: amountOf(value), leads: true }];

function aside(reject: string, accept: string, wrong: string, said: string): Piece {
  const text = said.replace(/^[\s:–—]+|^\s*- /, '').trim();
  if (!wrong && NO_WORDING.test(text)) return { is: 'note', text: `${reject ?? accept} ${text}` };
  return { is: wrong ? 'wrong' : accept ? 'accept' : 'reject', text };
}

/** In order. Each cuts what it knows out of the words that the earlier ones have left. */
const RULES: Rule[] = (
  [
    // "(max 1 if no units)"
    [raw`[(\[] ?((?:${NOTE})[^()\[\]]*)[)\]]`, (text) => ({ is: 'note', text })],
    // "…; deduct 1 for a wrong unit"
    [raw`(?<=[;.\t)\]]\s*)((?:${NOTE})(?:[^;.]|\.(?=\S))*)`, (text) => ({ is: 'note', text })],
    // "[Total: 4]"
    [
      raw`(?:[(\[] ?|${EDGE}|(?<=[)\]] ))(?:total(?: (?:for (?:this )?question(?: \d+)?|marks|points|of))?|out of|full marks)(?: is| ?[:=–-])?\s*(${AMOUNT}) ?(?:${UNIT})?${CLOSE}[)\]]?`,
      amount('total'),
    ],
    // "4 marks in total"
    [bracketed(raw`(${AMOUNT}) ?(?:${UNIT} (?:in )?|in )(?:total|all|altogether|available)${CLOSE}`), amount('total')],
    // "Each point is worth 2 marks"
    [raw`^each(?: \p{L}+){0,2}? (?:is worth|worth|earns|gets|scores|is|=) (${AMOUNT}) ?${UNIT}`, amount('each')],
    // "(3 × 1)"
    [
      raw`^(?=[(\[]|.*${MARKS})${bracketed(raw`(${COUNT}) ?[x×] ?(${AMOUNT}) ?(?:${MARKS})?`)}$`,
      (count, each) => (amountOf(count) > 1 ? [amount('each')(each), amount('any')(count)] : amount('total')(each)),
    ],
    // "1 mark for each correct point"
    [
      bracketed(
        raw`${VERB}(${AMOUNT}) ?(?:${UNIT} (?:(?:for )?each|per)|for each|each${CLOSE})(?: (?:of|from)\b${FOLLOWING}|(?: (?!up\b|to\b|max)\p{L}+){0,3}(?=\s*(?:[;:.,()\[\]]|$|up to|to a max|max|(?:for |from )?any )))`,
      ),
      amount('each'),
    ],
    // "any two reasons from:"
    [
      raw`${VERB}(?:${AMOUNT} ?${UNIT} (?:for )?)?\bany (${COUNT})(?: \p{L}+){0,2}? (?:of|from)${FOLLOWING}(?=\s*(?:[:(\[,.]|$))`,
      amount('any', true),
    ],
    // "plus any two of heat, …"
    [
      raw`(?:${EDGE}|(?<=\b(?:plus|and|then) ))${VERB}(?:${AMOUNT} ?${UNIT} (?:for )?|for )?any (${COUNT}) (?:of|from)\b${FOLLOWING}`,
      amount('any', true),
    ],
    // "… linking three of the following:"
    [
      raw`(?:^${VERB}|(?<=\s))(?:any )?(${COUNT}) (?:of|from) the following(?: \p{L}+)?(?=\s*(?:[:(\[]|$))`,
      amount('any', true),
    ],
    // "Two from:"
    [raw`${EDGE}${VERB}(?:any |up to )?(${COUNT})(?: (?:of|from)${FOLLOWING}(?=\s*(?:[:(\[]|$)))`, amount('any', true)],
    // "(any 2)"
    [
      raw`(?:[(\[] ?|${EDGE})${VERB}any (${COUNT})(?:(?: \p{L}+){1,2}(?=\s*:)| points| for ${AMOUNT} ?${UNIT})?${CLOSE}[)\]]?`,
      amount('any'),
    ],
    // "Up to 2 marks from:"
    [
      raw`${VERB}(?:up to|(?:a )?max(?:imum)?\.?(?: of)?) (${AMOUNT}) ?(?:(?:${UNIT} )?from${FOLLOWING}(?=\s*(?::|$))|${MARKS} (?:from|for)\b${FOLLOWING})`,
      amount('cap', true),
    ],
    // "to a maximum of 3"
    [
      raw`(?:[(\[] ?|${EDGE}|(?<=[)\]] ))${VERB}(?:(?:(?:up )?to )?(?:a )?max(?:imum)?\.?(?: of| marks?)?:?|up to(?= \S+ ${UNIT})) ?(${AMOUNT}) ?(?:${UNIT})?${CLOSE}[)\]]?`,
      amount('cap'),
    ],
    // "[2 max]"
    [raw`(?:(?:up to )?[(\[] ?|${EDGE})(${AMOUNT}) ?(?:${UNIT} )?max(?:imum)?${CLOSE}[)\]]?`, amount('cap')],
    // "… water max 2"
    [raw`(?<=\S )max\.? ?(\d)(?: ${MARKS})?\.?$`, amount('cap')],
    // "(accept leans)"
    [raw`[(\[] ?${ASIDE}([^()\[\]]*)[)\]]`, aside],
    // "(not hotter)"
    [raw`[(\[] ?not ([^()\[\]]*)[)\]]`, (text) => ({ is: 'reject', text })],
    // "[1] heat"
    [raw`^[(\[](${FIGURE}) ?(?:${UNIT})?[)\]](?=[\s:–—-]*[\p{L}\p{Co}])`, leadingWorth],
    // "heat (1)"
    [raw`(?<=^|\s|\p{L}{3}|[.\p{Co}])[(\[] ?\+?(${AMOUNT}) ?(?:${UNIT}|m)? ?[)\]]`, worth],
    // "Award 1 mark for heat"
    [
      raw`(?:${EDGE}|\b(?:and|plus) )(?:(?:and|plus|then) )?${VERB}\+?(${AMOUNT}|a(?= mark)) ?(?:(?:more |further |extra )?${UNIT}(?: ?[:=–—-]| (?:is )?(?:for|if)\b)|${MARKS}(?= \S)|(?<=(?:\d|½) )for\b)`,
      leadingWorth,
    ],
    // "+1 heat"
    [raw`^\+(${FIGURE}) `, leadingWorth],
    // "heat - 2 marks"
    [
      raw`(?:(?:\bfor |\bworth )?(${AMOUNT}) ?${MARKS}|(?<=^|[-–—=:,…\t] ?)(${AMOUNT}) ?points?\b)(?:${CLOSE}|(?= and ))`,
      (marks, points) => worth(marks ?? points),
    ],
    // "heat ...... 2"
    [raw`(?:\t|\.{3,} ?|…+ ?)(${FIGURE})(?=\t|$)`, worth],
    [raw`[✓✔]+`, () => worth('1')],
    [raw`;(?![^()]{0,200}\))`, () => BREAK],
    // In the middle of a sentence, "allow" and "ignore" are more often a point's own words.
    [
      raw`(?:^\s*|(?<=[.\t]\s*|\s[-–—] )|, (?:but )?(?!allow [\p{L}\d])|\sbut )${ASIDE}(.*?)(?=[.,\t]\s*(?:but )?(?:${REJECT}|${ACCEPT})\b|$)`,
      aside,
    ],
  ] satisfies [string, Rule[1]][]
).map(([source, make]) => [pattern(source, 'giu'), make]);

/** Capitals make an aside of a word wherever it stands, as exam boards write them. */
const SHOUTED =
  /\b(?:DO NOT (?:ACCEPT|ALLOW|CREDIT)|ACCEPT|ALLOW|IGNORE|REJECT)\b(?! (?:THE )?(?:NULL|H0))|(?<!\b(?:is|are|was|do|does|did|can|will) )\bNOT\b/g;
const IS_NOTE = pattern(raw`^(?:${NOTE})`);
const IS_ASIDE = pattern(raw`^${ASIDE}`);
const INSTRUCTION = pattern(
  raw`^[(\[]?(?:${NOTE}|${ASIDE}|not\b|any ${COUNT}|max(?:imum)?\.?:? ?\d|total\b|plus\b|${AMOUNT} ?(?:${UNIT}|max\b|[)\]]?$))`,
);

const WORTH = raw`[(\[](${AMOUNT}) ?(?:${UNIT})?[)\]]`;
const HAS_WORTH = pattern(WORTH);
const LABELLED = pattern(raw`^([^:;()\[\]]+) ${WORTH} ?(?::|[-–—]) (.+)$`);

/** In "Claim (1 point): names the gas", the worth is for the whole line. */
function withWorthLast(line: string): string {
  const [, label, value, rest] = LABELLED.exec(line) ?? [];
  if (!rest || HAS_WORTH.test(rest) || IS_ASIDE.test(rest) || isNote(rest)) return line;
  return rest.includes(';') || opensInstruction(rest)
    ? `${label} (max ${value}): ${rest}`
    : `${label}: ${rest} (${value})`;
}

/** Whether a line begins by telling the marker something, and so is no part of the line before. */
export const opensInstruction = (text: string): boolean => INSTRUCTION.test(text);

export const isNote = (text: string): boolean => IS_NOTE.test(text);

function cut(text: string, [found, make]: Rule): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(found)) {
    pieces.push({ is: 'words', text: text.slice(done, match.index) }, ...[make(...match.slice(1))].flat());
    done = match.index + match[0].length;
  }
  return [...pieces, { is: 'words', text: text.slice(done) }];
}

export function piecesOf(line: string): Piece[] {
  if (isNote(line)) return [{ is: 'note', text: line }];
  // One board puts its marks in square brackets, and another writes A, R and I for accept, reject and ignore.
  const text = withWorthLast(line)
    .replace(/(?<=award )\[(\d)\]/i, '$1 mark')
    .replace(/ ; ([ARI]) (?=\p{Ll})/gu, (_, letter) => `\t${letter === 'A' ? 'accept' : 'reject'} `)
    .replace(/^0 (?=marks?(?::| for))/i, 'no ')
    .replace(SAME_MEANING, '')
    .replace(REVERSE, (found) => (IS_ASIDE.test(line) ? found : ' (note: the reverse argument counts too)'))
    .replace(SHOUTED, (word) => (/\p{Ll}/u.test(line) ? `\t${word === 'NOT' ? 'REJECT' : word}` : word))
    .replace(/([([])\t/g, '$1')
    .trim();
  const pieces = RULES.reduce<Piece[]>(
    (all, rule) => all.flatMap((piece) => (piece.is === 'words' && piece.text.trim() ? cut(piece.text, rule) : piece)),
    [{ is: 'words', text }],
  );
  return pieces.filter((piece) => piece.is !== 'words' || /[\p{L}\p{N}\p{Co}:]/u.test(piece.text));
}
