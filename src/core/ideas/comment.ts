import { modelAnswerOf, type Question } from '../gradebook';
import type { Card } from './types';

const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`);

/**
 * A first draft of the feedback on an idea, for the teacher to edit. It goes on several students' slips, into the bank
 * and into packs, so it quotes none of them: neither a picked model answer, nor the idea's name until the teacher has reworded it.
 */
export function draftComment(
  { name, quoted, verdict, fallsShort, missingWords }: Card,
  question: Pick<Question, 'reference' | 'referenceQuoted'> = {},
): string {
  const reference = question.referenceQuoted ? undefined : modelAnswerOf(question);
  const said = !quoted && `Your answer shows this idea: “${name.replace(/[.\s]+$/, '')}”.`;
  const hint =
    missingWords.length > 0 ? `Try again, using these words: ${missingWords.join(', ')}.` : 'Look at it again.';
  const next = reference ? `Compare your answer with this one: ${sentence(reference)} What is different?` : hint;
  const rest =
    verdict === 'right' && !fallsShort
      ? ['That is right. Well done.']
      : [verdict === 'wrong' && 'This is a common idea, but it does not hold here.', next];
  return [said, ...rest].filter(Boolean).join(' ');
}
