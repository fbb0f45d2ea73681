import { group } from 'd3-array';
import { decided, partsOf, type Decisions } from './decisions';
import { IDEAS, QUESTION_EDITS, SCHEME_IDEAS, type SchemeIdea } from './kinds';
import type { Example, KnownIdea, Question } from './types';

/** One example may stand under several ideas. */
function examplesIn(entries: [idea: string, SchemeIdea][], others: string[]): Example[] {
  const shown = entries.flatMap(([idea, { examples = [] }]) => examples.map((text) => ({ text, idea })));
  const byText = group(shown, ({ text }) => text);
  return [
    ...Array.from(byText, ([text, own]) => ({ text, ideas: [...new Set(own.map(({ idea }) => idea))] })),
    ...others.filter((text) => !byText.has(text)).map((text) => ({ text, ideas: [] })),
  ];
}

export function knownIdea([id, entry]: [string, SchemeIdea], decisions: Decisions): KnownIdea {
  const { wrong, marks, place, anyOf, accept, reject } = entry;
  const { name, quoted } = decided(decisions, IDEAS).get(id) ?? {};
  return { id, wrong, marks, name: (!quoted && name) || undefined, place, anyOf, accept, reject };
}

/** The questions with the teacher's edits, and with the ideas and examples of their schemes. */
export function withSchemes(questions: readonly Question[], decisions: Decisions): Question[] {
  const listed = group(decided(decisions, SCHEME_IDEAS), ([key]) => partsOf(key)[0]);
  return questions.map((question) => {
    const stored = decided(decisions, QUESTION_EDITS).get(question.id);
    if (!stored && !listed.has(question.id)) return question;
    const { others = [], ...edit } = stored ?? {};
    delete edit.invented;
    delete edit.explains;
    delete edit.markScheme;
    const entries = (listed.get(question.id) ?? [])
      .filter(([, entry]) => entry.joined === undefined)
      .map(([key, entry]): [string, SchemeIdea] => [partsOf(key)[1], entry])
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const examples = examplesIn(entries, others);
    return {
      ...question,
      ...edit,
      ...(edit.max !== undefined && { maxIsGuess: false, worthNothing: undefined }),
      ...(entries.length > 0 && { ideas: entries.map((entry) => knownIdea(entry, decisions)) }),
      ...(examples.length > 0 && { examples }),
    };
  });
}
