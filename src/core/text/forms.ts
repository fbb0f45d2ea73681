// What a question's wording says of how its number is to be written.
import { normalizeText } from './tokens';

/** `notation`: as a decimal, say, so 0.50 will do for 0.5 and 1/2 will not. `numeral`: only those very digits will do. */
export type FormAsked = 'notation' | 'numeral';

const anyOf = (...phrases: string[]): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${phrases.join('|')})(?!\p{L})`, 'u');

const NUMERAL = anyOf(
  String.raw`simplest|simplif\p{L}+|(?:lowest|smallest) (?:terms|form)|reduced? (?:the |this )?(?:fraction|form|\d\S*)|cancel down`,
  String.raw`(?:equivalent|improper|top.heavy) fraction|fraction (?:that is )?equivalent|mixed (?:number|fraction)|denominator`,
  String.raw`significant (?:figure|digit)s?|sig\.? ?figs?|s\.?f|decimal places?|d\.?p|nearest|round(?:ed)? (?:off|to|\d\S*)`,
  'standard (?:index )?form|scientific notation|ordinary number',
  String.raw`irr[eé]d[ué]c\p{L}+|irredut[ií]vel|semplific\p{L}+|minimi termini|(?:ge)?kürz[et]n?|vereenvoudig\p{L}*`,
  'chiffres significatifs|cifras significativas|algarismos significativos|cifre significative|nachkommastellen?',
  String.raw`arrondi\p{L}*|redonde\p{L}+|arredond\p{L}+|arrotond\p{L}+|notaci[oó]n cient[ií]fica|(?:notation|écriture) scientifique`,
);
const NOTATION = anyOf(
  String.raw`(?:as|to|into|in) (?:an? )?(?:single )?(?:decimal|fraction|per ?cent(?:age)?)s?|(?:what|which) (?:decimal|per ?cent(?:age)?)`,
  '(?:decimal|fraction(?:al)?) form|in (?:words|figures|digits|numerals)',
  String.raw`(?:en|como|come|in|em|als|forme|forma)(?: de| d'une| una?| uma?)? (?:d[eé][cz]imal\p{L}*|fra(?:ction|cción|ção|zione)|bruch|breuk|po?u?rcenta[gj]em?|percentuale|prozent)`,
);

export function formAskedIn(wording: string): FormAsked | undefined {
  const text = normalizeText(wording);
  return NUMERAL.test(text) ? 'numeral' : NOTATION.test(text) ? 'notation' : undefined;
}

/** What "How many sides?" counts. */
export function countedIn(wording: string): string | undefined {
  return /how many (\p{L}+)/u.exec(normalizeText(wording))?.[1];
}
