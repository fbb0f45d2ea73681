import { InputError } from '../../errors';
import { answersByQuestion, type Gradebook } from '../../gradebook';
import { readsAsEnglish } from './english';

/** Beyond this many different texts, encoding would take too long on a school laptop, and words alone are used. */
export const MOST_TEXTS = 10_000;

/** Why a set of texts is left to words alone. */
export type Obstacle = 'language' | 'size';

export function obstacleTo(distinct: readonly string[]): Obstacle | undefined {
  if (distinct.length > MOST_TEXTS) return 'size';
  return readsAsEnglish(distinct) ? undefined : 'language';
}

/** For an embedding that was asked for by name, which has no words to fall back on. */
export function refuseTooMany({ length }: readonly string[]): void {
  if (length <= MOST_TEXTS) return;
  throw new InputError(
    `MiniLM reads up to ${MOST_TEXTS} different answers, and these are ${length}. Choose another embedding.`,
  );
}

/** The wording, model answer and answers of every written question that is in English, each text once. */
export function writtenTexts(gradebook: Gradebook): string[] {
  const texts = answersByQuestion(gradebook).flatMap(([{ kind, text, reference }, answers]) => {
    if (kind !== 'written') return [];
    const own = [...new Set([text, ...(reference ? [reference] : []), ...answers.map((answer) => answer.text)])];
    return readsAsEnglish(own) ? own : [];
  });
  return [...new Set(texts)];
}
