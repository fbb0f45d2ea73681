// Which of a question's options and bare numbers are one answer. They are compared exactly, and never by likeness.
import { greatest, rollup } from 'd3-array';
import {
  compareText,
  countedIn,
  formAskedIn,
  normalizeText,
  readableMaths,
  readQuantity,
  type FormAsked,
  type Quantity,
} from '../text';
import { referencesOf } from './model-answer';
import type { Answer, Question } from './types';

/** The same for texts that are one answer. Undefined for a text that is neither an option nor a bare number. */
export type SameKey = (text: string) => string | undefined;

type Given = Pick<Answer, 'text' | 'score' | 'choice' | 'ideas'>;

/** Texts of one `value` are one answer, unless the teacher has treated its `form`s differently. */
interface Spelling {
  value: string;
  form: string;
}

const LABEL = /^\(?([a-h])[.)]?$|^(true|false)$/i;
/** As in "1/2 (simplest form)" and "3.50 to 2 d.p.". */
const NOTE = /,? +(?:\(|in |as |to |must ).*$/i;

/** The model answer's alternatives, less any note on the form of a number. */
export function keysOf(question: Pick<Question, 'reference'>): string[] {
  return referencesOf(question).map((text) =>
    formAskedIn(NOTE.exec(text)?.[0] ?? '') ? text.replace(NOTE, '') : text,
  );
}

/** The form of number that the question or its model answer asks for, if any. */
export function formOf({ text, reference = '' }: Pick<Question, 'text' | 'reference'>): FormAsked | undefined {
  return formAskedIn(`${text}\n${reference}`);
}

type Reader = (text: string) => Quantity | undefined;
const readers = new WeakMap<object, Reader>();

/** Reads texts as answers to this question, each once. */
export function quantityReader(question: Pick<Question, 'text'>): Reader {
  let reader = readers.get(question);
  if (!reader) {
    const counted = countedIn(question.text);
    readers.set(question, (reader = remembering((text) => readQuantity(text, counted))));
  }
  return reader;
}

/** Whether the answer is an option or a bare number, which is nobody's own wording. */
export function isExact(
  { text, choice }: Pick<Answer, 'text' | 'choice'>,
  question: Pick<Question, 'kind' | 'text'>,
): boolean {
  return question.kind === 'choice' || (choice === undefined && quantityReader(question)(text) !== undefined);
}

function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => (known.has(text) ? known : known.set(text, compute(text))).get(text) as Value;
}

/** The commonest of the texts; of several, the first in order. */
export function commonest(texts: Iterable<string>): string | undefined {
  const counts = rollup(texts, ({ length }) => length, String);
  return greatest(counts, (a, b) => a[1] - b[1] || compareText(b[0], a[0]))?.[0];
}

function numberSpeller(question: Question, texts: string[]): (text: string) => Spelling | undefined {
  const read = quantityReader(question);
  const asked = formOf(question);
  const variablesIn = (some: string[]): string[] => some.flatMap((text) => read(text)?.variable ?? []);
  // "x = 4" is 4 where x is what is asked for. "y = 4" is then another claim.
  const askedFor = variablesIn(keysOf(question))[0] ?? commonest(variablesIn(texts));
  return (text) => {
    const quantity = read(text);
    if (!quantity) return undefined;
    const { value, unit, notation, numeral, variable } = quantity;
    const required = asked && { notation, numeral: numeral + (notation === 'percentage' ? '%' : '') }[asked];
    return {
      value: [value, unit, required, variable === askedFor ? '' : variable].join('|'),
      form: [numeral, notation, variable].join('|'),
    };
  };
}

/** Two options are two answers even where they are equal, as 1/3 and 3/9 are. Any other text means the one option that it fits. */
function optionSpeller(question: Question, texts: string[]): (text: string) => Spelling | undefined {
  const spell = (text: string): Spelling => {
    const form = readableMaths(text.trim());
    const label = LABEL.exec(form);
    return { value: label ? (label[1] ?? label[2]).toUpperCase() : form, form };
  };
  const options = new Set(Array.from(new Set(texts), (text) => spell(text).value));
  const spellNumber = numberSpeller(question, texts);
  const fits = [(text: string) => normalizeText(text), (text: string) => spellNumber(text)?.value];
  return (text) => {
    const own = spell(text);
    if (own.value === '') return undefined;
    if (options.has(own.value)) return own;
    for (const fit of fits) {
      const wanted = fit(own.form);
      const [option, other] = wanted === undefined ? [] : [...options].filter((each) => fit(each) === wanted);
      if (option !== undefined && other === undefined) return spell(option);
    }
    return own;
  };
}

/** The values of which two forms have mostly had different marks, or been put under different ideas. */
function partedValues(told: [Spelling | undefined, string][]): Set<string> {
  const usual = rollup(
    told.flatMap(([spelling, said]) => (spelling ? { ...spelling, said } : [])),
    (alike) => commonest(alike.map(({ said }) => said)),
    ({ value }) => value,
    ({ form }) => form,
  );
  return new Set([...usual].flatMap(([value, forms]) => (new Set(forms.values()).size > 1 ? value : [])));
}

/**
 * Equal numbers are one answer, unless the question or its model answer asks for one form, or the teacher has treated
 * their forms differently, here or in the question's examples.
 */
export function sameAnswers(question: Question, answers: readonly Given[]): SameKey {
  const isChoice = question.kind === 'choice';
  const given = answers.filter(({ choice }) => isChoice || choice === undefined);
  const examples = question.examples?.filter(({ choice }) => isChoice || choice === undefined) ?? [];
  const texts = given.map(({ text }) => text);
  const spell = remembering((isChoice ? optionSpeller : numberSpeller)(question, texts));
  const marked = [
    ...given.map(({ text, score }) => ({ text, share: score === null ? undefined : score / question.max })),
    ...examples,
    ...(isChoice ? [] : keysOf(question)).map((text) => ({ text, share: 1 })),
  ];
  const parted = new Set([
    ...partedValues(
      marked.flatMap(({ text, share }) => (share === undefined ? [] : [[spell(text), share.toFixed(2)]])),
    ),
    ...partedValues(
      [...given, ...examples].flatMap(({ text, ideas }) =>
        ideas?.length ? [[spell(text), ideas.toSorted().join()]] : [],
      ),
    ),
  ]);
  return remembering((text) => {
    const spelling = spell(text);
    return spelling && (parted.has(spelling.value) ? `${spelling.value}|${spelling.form}` : spelling.value);
  });
}
