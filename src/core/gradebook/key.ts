import type { Quantity } from '../text';
import { formOf, keysOf, quantityReader, type SameKey } from './same-answers';
import type { Answer, Question } from './types';
import type { Verdict } from './verdict';

/** A measurement this near to the model answer's may be the same one, rounded. */
const ROUNDING = 0.05;
/** A whole number below this, with no unit, is a count, which nobody rounds. */
const LARGEST_COUNT = 1000;

const isCount = ({ size, unit }: Quantity): boolean =>
  Number.isInteger(size) && Math.abs(size) < LARGEST_COUNT && !unit;
const isPercentage = ({ notation }: Quantity): boolean => notation === 'percentage';

/** Whether an answer that is not the model answer is surely wrong. Another unit, or a missing one, is for the teacher to judge. */
function contradicts(given: Quantity, model: Quantity, formCounts: boolean): boolean {
  if (given.unit && given.unit !== model.unit) return false;
  const namesAnother = Boolean(given.variable && model.variable) && given.variable !== model.variable;
  if (given.value === model.value)
    return given.unit === model.unit && (namesAnother || (formCounts && !given.variable));
  if (given.numeral === model.numeral && isPercentage(given) !== isPercentage(model)) return false;
  return (isCount(given) && isCount(model)) || Math.abs(given.size - model.size) > ROUNDING * Math.abs(model.size);
}

/** What the model answer says of an option or a bare number. `keyOf` is `sameAnswers` of these answers. */
export function judgeByKey(
  question: Question,
  answers: readonly Pick<Answer, 'text'>[],
  keyOf: SameKey,
): (text: string) => Verdict {
  const models = keysOf(question);
  const keys = new Set([question.reference ?? '', ...models].flatMap((text) => keyOf(text) ?? []));
  const isKey = (text: string): boolean => keys.has(keyOf(text) ?? '');
  const read = quantityReader(question);
  const formCounts = formOf(question) !== undefined;
  // A model answer that is none of the options may only word one of them differently.
  const isAnOption = question.kind === 'choice' && answers.some(({ text }) => isKey(text));
  return (text) => {
    if (isKey(text)) return 'right';
    if (isAnOption) return 'wrong';
    const given = read(text);
    const isOther = (model: Quantity | undefined): boolean =>
      Boolean(given && model && contradicts(given, model, formCounts));
    return models.length > 0 && models.map(read).every(isOther) ? 'wrong' : 'unknown';
  };
}
