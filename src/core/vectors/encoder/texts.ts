import { InputError } from '../../errors';
import {
  answersByQuestion,
  isReadBySentence,
  referencesOf,
  wordingsOf,
  type Answer,
  type Gradebook,
  type Question,
} from '../../gradebook';
import { clausesOf } from '../../text';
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

/** A written question's wording, model answer, examples and answers, each text once. Read by sentence, it has their clauses too. */
export function textsOf(
  question: Question,
  answers: readonly Answer[],
  bySentence = isReadBySentence(question, answers),
): string[] {
  const { kind, text, reference, examples = [] } = question;
  if (kind !== 'written') return [];
  const models = reference ? [reference, ...referencesOf(question)] : [];
  const written = [...examples, ...answers].map((each) => each.text);
  const parts =
    bySentence && question.ideas
      ? [...wordingsOf(question).map((each) => each.text), ...written.flatMap(clausesOf)]
      : [];
  return [...new Set([text, ...models, ...written, ...parts])];
}

/** The texts of every written question that is in English, each once. */
export function writtenTexts(gradebook: Gradebook, bySentence?: boolean): string[] {
  const texts = answersByQuestion(gradebook).flatMap(([question, answers]) => {
    const own = textsOf(question, answers, bySentence);
    return readsAsEnglish(own) ? own : [];
  });

  return [...new Set(texts)];
}
