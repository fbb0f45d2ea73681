import { modelAnswerOf } from '../../core/gradebook';
import type { FreshQuestion } from '../../core/ideas';
import { listSchemes } from './list';

/** The bank's questions that draw an idea out: the fresh ones written for it, and those under which it is wrong. */
export async function questionsOn(idea: string): Promise<FreshQuestion[]> {
  return (await listSchemes()).flatMap(({ text, goesWith, reference, ideas }) => {
    const { wrong, starter } = ideas.find(({ id }) => id === idea) ?? {};
    return [
      ...(starter?.question ? [{ question: starter.question, answer: starter.answer }] : []),
      ...(wrong && !goesWith ? [{ question: text, answer: modelAnswerOf({ reference }) }] : []),
    ];
  });
}
