// Lays what other quizzes have taught over a gradebook. None of it is ever stored with the quiz.
import { group } from 'd3-array';
import {
  decided,
  partsOf,
  SCHEME_IDEAS,
  type Decisions,
  type Example,
  type Gradebook,
  type KnownQuestion,
  type Question,
} from '../gradebook';
import { linkOf } from './copy';

/** By question id. */
export type LentExamples = ReadonlyMap<string, Example[]>;

type Merge = [from: string, into: string];

/** The examples in this quiz's terms: under the ideas that it lists, and no others. */
function fitted(question: Question, lent: Example[], merges: Merge[], names: KnownQuestion['names']): Example[] {
  const [listed, into] = [new Set(question.ideas?.map(({ id }) => id)), new Map(merges)];
  const heirOf = (id: string): string | [] => {
    let heir: string | undefined = id;
    for (let step = 0; step < into.size && heir !== undefined && !listed.has(heir); step++) heir = into.get(heir);
    return heir !== undefined && listed.has(heir) ? heir : [];
  };
  const examples = lent.flatMap(({ ideas, refused, model, ...example }): Example | [] => {
    const shown = [...new Set(ideas?.flatMap(heirOf))];
    // To be no part of an idea says nothing against the larger one that it has joined.
    const stillRefused = refused?.filter((id) => listed.has(id) && !shown.includes(id)) ?? [];
    const isSaid = shown.length > 0 || ideas?.length === 0;
    if (!isSaid && stillRefused.length === 0 && example.share === undefined) return [];
    return {
      ...example,
      ...(isSaid && { ideas: shown }),
      ...(stillRefused.length > 0 && { refused: stillRefused }),
      ...(model && example.text !== question.reference && { model }),
    };
  });
  const all = [...(question.examples ?? []), ...examples];
  const taught = new Set(all.flatMap(({ ideas = [] }) => ideas));
  // An idea is read only through its examples.
  const unexampled = names.filter(({ id }) => listed.has(id) && !taught.has(id));
  return [...all, ...unexampled.map(({ id, name }) => ({ text: name, ideas: [id] }))];
}

const made = new WeakMap<Example[], { from: string; question: Question }>();

/** Gives each linked question its lent examples. While its scheme stays as it is, it stays the very same object. */
export function withLentExamples(gradebook: Gradebook, decisions: Decisions, lent?: LentExamples): Gradebook {
  if (!lent?.size) return gradebook;
  const joined = group(
    [...decided(decisions, SCHEME_IDEAS)].filter(([, entry]) => entry.joined !== undefined),
    ([key]) => partsOf(key)[0],
  );
  const questions = gradebook.questions.map((own) => {
    const [link, examples] = [linkOf(decisions, own.id), lent.get(own.id)];
    if (!link || !examples) return own;
    const merges = [
      ...link.copied.flatMap((part) => (part.is === 'idea' ? [[part.id, part.entry?.joined]] : [])),
      ...(joined.get(own.id) ?? []).map(([key, entry]) => [partsOf(key)[1], entry.joined]),
    ].filter((merge): merge is Merge => merge[1] !== undefined);
    const from = JSON.stringify([own, merges, link.names]);
    const before = made.get(examples);
    if (before?.from === from) return before.question;
    const all = fitted(own, examples, merges, link.names);
    const question = all.length > 0 ? { ...own, examples: all } : own;
    made.set(examples, { from, question });
    return question;
  });
  return { ...gradebook, questions };
}
