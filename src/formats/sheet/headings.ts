import { itemRoleOf, labelKey, oneOf, wordsOf } from '../layout/labels';
import { parseMark } from '../layout/marks';
import type { ItemRole } from '../layout/types';

const UNIT = String.raw`(?:pts?\.?|points?|marks?|punkte|puntos|p)`;
const NUMBER = String.raw`(\d[\d.,]*)`;
/** `(/3)`, `[out of 3]`, `(3 marks)`, `[3.00]` or, after a word or a question's number, `/3`. */
const STATED_MAX = new RegExp(
  String.raw`(?:[([（]\s*(?:/|out of|sur|max\.?:?)\s*${NUMBER}\s*${UNIT}?\s*[)\]）]|[([（]\s*${NUMBER}\s*${UNIT}\s*[)\]）]|\[(\d+\.\d+)\]|` +
    String.raw`(?<=\p{L}{2}\s?|^(?:\p{L}{1,2}|question|item|task|part|quiz|test)\.?\s?\d+\p{L}?\s?)(?:/|\bout of)\s*${NUMBER})$`,
  'iu',
);
const TRAILING_PART = /^(.+?)[\s_:.,–-]+[([]?((?:model |correct |right |max |is )?\p{L}+)\??[)\]]?$/iu;
const LEADING_PART = /^(\p{L}+(?: \p{L}+)?)[\s_:–-]+((?:q|question)?\.?\s?\d+\p{L}?)$/iu;
const QUESTION_WORD =
  'q|qn|qu|ques|question|item|problem|prob|task|exercise|frage|aufgabe|pregunta|questão|domanda|vraag';
/** `Q3`, `Part 1, Question 3b`, `3.` or `3b`, but not the `3` of `3 × 4`. */
const QUESTION_NUMBER = new RegExp(
  String.raw`(?<!\p{L})(?:${QUESTION_WORD})[\s_.#-]*(\d+(?:\.\d+)*\p{L}?)(?![\p{L}\d])|^[#(]?(\d{1,3}(?:\.\d+)*\p{L}?)(?:$|[.):]\s|\s?\(\p{L}\))`,
  'iu',
);
const OPENS_PROMPT =
  /^(what|which|why|how|when|where|who|explain|describe|calculate|solve|find|work out|simplify|write|define|compare|convert|evaluate|expand|factori[sz]e|estimate|give|list|identify|choose|select|round|(name|state) (the|an?|one|two|three))\s\S/i;
const ARITHMETIC =
  /\d\s*[×÷+*x=^]\s*\d|\d [-−/] \d|\b(half|third|quarter|double|square|root|mean|sum|product|%) of \d|√|_{3}/i;
const PROMPT_WORDS = 7;
const LONGEST_LABELLED = 200;

const isChoiceWord = oneOf(
  'option, options, selected, selection, chosen, marked answer, text, essay, essay text, submission',
);
const isVerdictWord = oneOf('correct, is correct, correctness, result, outcome, right, grade, total');
const WORK_WORDS = new Set(
  wordsOf(`quiz test exam midterm final homework hw classwork lab practical essay project poster presentation assignment
    worksheet paper report reading writing listening speaking oral bonus credit participation unit chapter week lesson`),
);

export interface Heading {
  /** The title less a stated maximum. */
  title: string;
  max?: number;
  /** What the title says that the column holds. A `verdict` is a mark or a key, as its cells show. */
  part?: ItemRole | 'verdict';
  /** The question that it says so of: the `Q1` of `Q1 score`. */
  stem?: string;
  /** The question's number, and the rest of the title: the `time` of `Q1 time`. */
  number?: string;
  rest: string;
  /** Whether it reads as something put to a student. */
  asks: boolean;
}

function partOf(word: string, ofQuestion: boolean): Heading['part'] {
  const role = itemRoleOf(word);
  if (role || !ofQuestion) return role === 'question' ? undefined : role;
  return isChoiceWord(word) ? 'answer' : isVerdictWord(word) ? 'verdict' : undefined;
}

export function questionNumberIn(title = ''): string | undefined {
  const [, named, bare] = QUESTION_NUMBER.exec(title) ?? [];
  return (named ?? bare)?.toLowerCase().replace(/^0+(?=\d)/, '');
}

function partIn(title: string): Pick<Heading, 'part' | 'stem'> {
  // A re-saved file numbers its repeats: `Score.1`, `Score2`.
  const plain = title.replace(/(?<=\p{L})[._]?\d+$/u, '');
  const own = partOf(plain, false);
  if (own) return { part: own, stem: title.slice(plain.length).replace(/^[._]\d+$/, '') || undefined };
  const [, first = '', number] = LEADING_PART.exec(title) ?? [];
  if (partOf(first, true)) return { part: partOf(first, true), stem: number };
  const [, stem, last = ''] = TRAILING_PART.exec(title) ?? [];
  const part = partOf(last, questionNumberIn(stem) !== undefined && wordsOf(stem).length <= 4);
  return part ? { part, stem } : {};
}

function asks(title: string): boolean {
  const words = title.split(/\s+/).length;
  return /[?？]/.test(title) || OPENS_PROMPT.test(title) || ARITHMETIC.test(title) || words >= PROMPT_WORDS;
}

export function readHeading(text: string): Heading {
  const tail = Math.max(0, text.length - LONGEST_LABELLED);
  const stated = STATED_MAX.exec(text.slice(tail));
  const title = (stated && text.slice(0, tail + stated.index).trim()) || text;
  const max = parseMark(stated?.slice(1).find(Boolean) ?? '') ?? undefined;
  if (tail > 0) return { title, max, rest: title, asks: true };
  const number = questionNumberIn(title);
  const rest = number ? title.replace(QUESTION_NUMBER, ' ').trim() : title;
  const part = partIn(title);
  // "Explain your answer" is a question, whatever its last word.
  const isPrompt = asks(rest) && (part.part === 'answer' || part.part === 'idea' || part.part === 'choice');
  return { title, max, number, rest, asks: asks(rest), ...(!isPrompt && part) };
}

/** The same for headings that differ only in their numbers. */
export const familyOf = ({ title }: Heading): string => labelKey(title.replace(/\d+/g, ''));

/** Whether the heading names a piece of work, as a gradebook's do. */
export const namesWork = ({ title }: Heading): boolean => wordsOf(title).some((word) => WORK_WORDS.has(word));
