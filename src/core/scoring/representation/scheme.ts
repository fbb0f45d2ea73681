import type { Answer, Question } from '../../gradebook';
import { readAnswers } from '../../reader';
import type { Meanings } from '../../vectors';
import type { Variant } from './texts';

/** By variant: the reader's chance that it is right, from the question's scheme alone. Undefined where that has nothing right in it. */
export type RightnessReader = (question: Question) => Float64Array | undefined;

/** Beyond this, more of the same answer does not make the class agree any more with it. */
const MOST_COPIES = 20;

/** The scheme changes far less often than the marks, so the last result is kept. */
export function rightnessReader(
  variants: readonly Variant[],
  answers: readonly Answer[],
  meanings?: Meanings,
): RightnessReader {
  let last: { scheme: string; chances: Float64Array | undefined } | undefined;
  function read(question: Question): Float64Array | undefined {
    const unmarked: Answer[] = [];
    const firsts = variants.map(({ members }) => {
      const first = unmarked.length;
      const alike = members.map((place) => answers[place]).sort((a, b) => (a.text < b.text ? -1 : 1));
      for (const { text, choice } of alike.slice(0, MOST_COPIES))
        unmarked.push({ student: '', question: question.id, text, choice, score: null });
      return first;
    });
    const { chances, support } = readAnswers(question, unmarked, meanings);
    return support && Float64Array.from(firsts, (row) => chances[row]);
  }
  return (question) => {
    if (!question.reference && !question.examples?.length) return undefined;
    const scheme = JSON.stringify([question.max, question.ideas, question.examples]);
    if (last?.scheme !== scheme) last = { scheme, chances: read(question) };
    return last.chances;
  };
}
