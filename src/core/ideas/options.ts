// An option, or a bare number, as an idea.
import { group, rollups } from 'd3-array';
import {
  commonest,
  decided,
  decisionKey,
  editQuestion,
  isExact,
  keyOf,
  latestOf,
  partsOf,
  PLACEMENTS,
  QUESTION_EDITS,
  sameAnswers,
  SCHEME_IDEAS,
  set,
  withChanges,
  type Answer,
  type Change,
  type Decisions,
  type Placement,
  type Question,
  type Quiz,
} from '../gradebook';
import { readableMaths } from '../text';
import type { AnswerIndex } from './answers';
import { shownOn } from './members';
import type { Card } from './types';

const MOST_SHOWN = 3;

/** The options or numbers that a card's students gave, the commonest first. Empty where its name says as much. */
export function optionsOn(quiz: AnswerIndex, card: Card): string[] {
  const { question: id, name } = card;
  const question = quiz.questions.get(id) as Question;
  const answers = quiz.answersOf(id, shownOn(card));
  const given = answers.flatMap((answer) => (isExact(answer, question) ? answer.text : (answer.choice ?? [])));
  if (given.length === 0) return [];
  const sameKey = sameAnswers(question, answers);
  const options = [...group(given, (text) => sameKey(text) ?? text).values()]
    .sort((a, b) => b.length - a.length)
    .map((texts) => readableMaths(commonest(texts)?.trim() ?? ''));
  const [first] = options;
  const isNamed =
    options.length === 1 && (name === first || name === `Option ${first}` || name.startsWith(`${first}: `));
  return isNamed ? [] : options.length > MOST_SHOWN ? [...options.slice(0, MOST_SHOWN), '…'] : options;
}

/** A card's name with its options, for where there is room for one line only. */
export function nameWithOptions(quiz: AnswerIndex, card: Card): string {
  const options = optionsOn(quiz, card);
  return options.length > 0 ? `${card.name} (${options.join(' · ')})` : card.name;
}

/** The ideas that more than half of these answers are under, of those that the teacher has read and placed. */
function ideasOfMost(answers: Pick<Answer, 'ideas' | 'apart' | 'unread'>[]): string[] {
  const placed = answers.filter(({ ideas, apart, unread }) => (ideas?.length || apart) && !unread);
  const counts = rollups(
    placed.flatMap(({ ideas = [] }) => ideas),
    ({ length }) => length,
    String,
  );
  return counts.flatMap(([idea, count]) => (2 * count > placed.length ? idea : []));
}

/** The changes that keep one question's examples in step with where its options and numbers are `now` placed. */
function exampleChanges(
  question: Question,
  answers: Answer[],
  now: Map<Answer, Placement>,
  decisions: Decisions,
): Change[] {
  const exact = answers.filter((answer) => isExact(answer, question) && answer.text !== '');
  if (!exact.some((answer) => now.has(answer))) return [];
  const placedNow = (answer: Answer): Answer => {
    const { ideas = answer.ideas, refused, apart, unread } = now.get(answer) ?? answer;
    return { ...answer, ideas: ideas?.filter((idea) => !refused?.includes(idea)), refused, apart, unread };
  };
  // The examples are about to change, so they have no say in which texts are one.
  const sameKey = sameAnswers({ ...question, examples: [] }, exact.map(placedNow));
  const entries = new Map(
    [...decided(decisions, SCHEME_IDEAS)].flatMap(([key, entry]) =>
      partsOf(key)[0] === question.id ? [[partsOf(key)[1], entry]] : [],
    ),
  );
  const examples = new Map<string, string[]>();
  const added: string[] = [];
  for (const [key, before] of group(exact, ({ text }) => sameKey(text))) {
    if (!before.some((answer) => now.has(answer))) continue;
    const after = before.map(placedNow);
    const [held, heldBefore] = [ideasOfMost(after), ideasOfMost(before)];
    const text = readableMaths(commonest(before.map((answer) => answer.text.trim())) ?? '');
    for (const [idea, entry] of entries) {
      const own = examples.get(idea) ?? entry.examples ?? [];
      const others = own.filter((example) => sameKey(example) !== key);
      const isListed = others.length < own.length;
      const mayShow = (answer: Answer): boolean =>
        !answer.apart && (answer.ideas?.length ? answer.ideas.includes(idea) : !answer.refused?.includes(idea));
      if (held.includes(idea) && !isListed) {
        examples.set(idea, [...own, text]);
        // Words that one student alone gave may have been typed under "Other".
        if (question.kind !== 'choice' || before.length > 1 || !/\p{L}{2}/u.test(text)) added.push(text);
      } else if (isListed && !held.includes(idea) && (heldBefore.includes(idea) || !after.some(mayShow)))
        examples.set(idea, others);
    }
  }
  const { invented = [] } = decided(decisions, QUESTION_EDITS).get(question.id) ?? {};
  return [
    ...Array.from(examples, ([idea, own]) =>
      set(SCHEME_IDEAS, keyOf(question.id, idea), { ...entries.get(idea), examples: own }),
    ),
    ...(added.length > 0
      ? [editQuestion(decisions, question.id, { invented: [...new Set([...invented, ...added])] })]
      : []),
  ];
}

/**
 * An edit's changes, with the options and bare numbers that it places listed among their ideas' examples. Those that are
 * nobody's own wording may be kept by the bank and packs. Another class that gives the same gets the idea.
 */
export function withOptionExamples(
  { gradebook, decisions }: Pick<Quiz, 'gradebook' | 'decisions'>,
  changes: Change[],
): Change[] {
  const placements = new Map(
    changes.flatMap(({ kind, key, value }) => (kind === PLACEMENTS ? [[key, value as Placement]] : [])),
  );
  if (placements.size === 0) return changes;
  const students = new Set(Array.from(placements.keys(), (key) => partsOf(key)[1]));
  const asked = new Set(Array.from(placements.keys(), (key) => partsOf(key)[0]));
  const now = new Map<Answer, Placement>();
  for (const answer of gradebook.answers) {
    const { student, question } = answer.movedFrom ?? answer;
    const placement = asked.has(question) && students.has(student) && placements.get(decisionKey(answer));
    if (placement) now.set(answer, placement);
  }
  const touched = new Set(Array.from(now.keys(), ({ question }) => question));
  const answers = group(
    gradebook.answers.filter(({ question }) => touched.has(question)),
    ({ question }) => question,
  );
  const after = withChanges(
    decisions,
    changes.filter(({ kind }) => kind !== PLACEMENTS),
  );
  const more = gradebook.questions.flatMap((question) =>
    exampleChanges(question, answers.get(question.id) ?? [], now, after),
  );
  return more.length > 0 ? latestOf([...changes, ...more]) : changes;
}
