import { AGREEMENT, judgeByKey, sameAnswers, type Question, type Verdict } from '../gradebook';
import { once } from '../once';
import { turnsAround, turnsOf, type Corpus, type ParsedText } from '../reader';
import type { Group } from './types';

type Judgement = Pick<Group, 'verdict' | 'basis'>;

/**
 * Only an exact comparison counts: the model answer's very terms, or a number that is all the answer says, as in "it must
 * be 4". Words in common with the model answer misjudge about one answer in four.
 */
export function referenceJudge(question: Question, corpus: Corpus): (rows: readonly number[]) => Judgement | undefined {
  const { answers, references, vocabulary } = corpus;
  if (references.length === 0) return () => undefined;
  const judgeNumber = once(() => judgeByKey(question, [], sameAnswers({ ...question, examples: [] }, [])));
  function judge(text: ParsedText): Verdict {
    const { sequence } = text;
    const repeats = (model: ParsedText): boolean =>
      sequence.join() === model.sequence.join() && !turnsAround(turnsOf(text, vocabulary), turnsOf(model, vocabulary));
    if (references.some(repeats)) return 'right';
    const isNumber = sequence.length === 1 && vocabulary.isNumeric(sequence[0]);
    return isNumber ? judgeNumber()(vocabulary.terms[sequence[0]]) : 'unknown';
  }
  return (rows) => {
    const verdicts = rows.map((row) => judge(answers[row]));
    const verdict = (['right', 'wrong'] as const).find(
      (side) => verdicts.filter((each) => each === side).length >= AGREEMENT * rows.length,
    );
    return verdict && { verdict, basis: 'reference' };
  };
}
