import { group } from 'd3-array';
import { keysOf, sameAnswers, type Answer, type Example, type Question } from '../gradebook';
import type { Variant } from './representation/texts';
import type { ShortVerdict } from './short-answers';

/**
 * Judges a variant that is an option or a bare number by the marks of its equals, the model answer, or the marks of
 * equal examples. Failing those, what `bySpelling` found stands, but no number is a slip for another. `modelMarks` stand for a model answer.
 */
export function numberJudge(
  question: Question,
  variants: readonly Variant[],
  answers: readonly Answer[],
  modelMarks: number[],
): (variant: Variant, bySpelling: ShortVerdict | undefined) => ShortVerdict | undefined {
  const own = variants.flatMap(({ members }) => members.map((place) => answers[place]));
  const sameKey = sameAnswers(question, own);
  const keyOf = ({ text, choice }: Example): string | undefined => (choice === undefined ? sameKey(text) : undefined);
  const marked = group(
    own.filter(({ score }) => score !== null),
    keyOf,
  );
  const models = keysOf(question).map(sameKey);
  const examples = group(question.examples ?? [], keyOf);
  const rightOnes = [...marked].flatMap(([key, equal]) =>
    equal.some(({ score }) => score === question.max) ? [key] : [],
  );
  const wantsNumber = question.kind !== 'choice' && [...models, ...rightOnes].some((key) => key !== undefined);

  return ({ members }, bySpelling) => {
    const key = keyOf(answers[members[0]]);
    if (key === undefined) return bySpelling;
    const marks = [
      marked.get(key)?.map(({ score }) => Math.max(0, Math.min(question.max, score ?? 0))),
      models.includes(key) ? modelMarks : undefined,
      examples.get(key)?.flatMap(({ share }) => (share === undefined ? [] : share * question.max)),
    ].find((some) => some?.length);
    if (marks) return { match: { marks } };
    const spelt = bySpelling?.match?.key;
    const spellsAnother = question.kind !== 'choice' && spelt !== undefined && sameKey(spelt) !== undefined;
    if (bySpelling?.match && !spellsAnother) return bySpelling;
    return wantsNumber ? { departure: 'different' } : spellsAnother ? {} : bySpelling;
  };
}
