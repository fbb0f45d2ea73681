// Options and bare numbers. They are grouped by what they are, before anything reads the other answers.
import { greatest, group, groups, sort } from 'd3-array';
import {
  commonest,
  judgeByKey,
  judgeByMarks,
  mostlyLostMarks,
  mostVerdicts,
  sameAnswers,
  verdictOf,
  type Answer,
  type Example,
  type Question,
  type Verdict,
} from '../gradebook';
import { readableMaths } from '../text';
import type { Group } from './types';

const QUOTES = 3;

/** The ideas that one option or number stands for: those of most of its placed answers, or else those of its examples. */
function ideasOf(alike: Answer[], examples: Example[]): string[] {
  const told = [alike.filter(({ unread }) => !unread), examples].map((some) =>
    some.flatMap(({ ideas }) => (ideas?.length ? JSON.stringify(ideas.toSorted()) : [])),
  );
  return JSON.parse(commonest(told[0]) ?? commonest(told[1]) ?? '[]');
}

/** Where each student has their own figures, one number is right for some and wrong for others. Unmarked ones join the most. */
function byMarks(alike: Answer[], question: Question): Answer[][] {
  const sides = group(alike, (answer) => verdictOf(answer, question));
  const [wrong, right, unmarked = []] = (['wrong', 'right', 'unknown'] as const).map((side) => sides.get(side));
  if (!wrong || !right) return [alike];
  return wrong.length > right.length ? [[...wrong, ...unmarked], right] : [wrong, [...right, ...unmarked]];
}

function leaningOf(examples: Example[]): Group['likely'] {
  const marked = examples.filter(({ share, model }) => model || share !== undefined);
  const verdict = mostVerdicts(marked.map(({ share = 0, model }) => (model || share >= 1 ? 'right' : 'wrong')));
  return verdict === 'unknown' ? undefined : verdict;
}

/** The scheme's word, then the marks, then the model answer, unless a mark gainsays it. */
function judgementOf(
  question: Question,
  members: Answer[],
  idea: string | undefined,
  byKey: Verdict[],
): Pick<Group, 'verdict' | 'basis' | 'partlyRight'> {
  const wrong = question.ideas?.find(({ id }) => id === idea)?.wrong;
  if (wrong !== undefined) return { verdict: wrong ? 'wrong' : 'right', basis: 'teacher' };
  const marks = members.map((answer) => verdictOf(answer, question));
  const [verdict] = byKey;
  const holds =
    byKey.every((each) => each === verdict) && marks.every((mark) => mark === 'unknown' || mark === verdict);
  return (
    judgeByMarks(members, question) ??
    (holds && verdict !== 'unknown' ? { verdict, basis: 'reference' } : { verdict: 'unknown' })
  );
}

/**
 * The groups of the options and bare numbers among `attempts`, and the `rest` of those. Each option is a group, however
 * few chose it, and a number once two gave it. One that is placed under an idea takes its equals there.
 */
export function groupExact(question: Question, attempts: readonly Answer[]): { groups: Group[]; rest: Answer[] } {
  const isChoice = question.kind === 'choice';
  const keyOf = sameAnswers(question, attempts);
  const keyFor = ({ text, choice }: Example): string | undefined =>
    isChoice ? (keyOf(text) ?? '') : choice === undefined ? keyOf(text) : undefined;
  const byKey = group(attempts, keyFor);
  const rest = byKey.get(undefined) ?? [];
  if (rest.length === attempts.length) return { groups: [], rest };
  byKey.delete(undefined);

  const examples = group(question.examples ?? [], keyFor);
  const held: { idea: string; answer: Answer }[] = [];
  const unnamed: Answer[][] = [];
  for (const [key, all] of byKey) {
    const alike = all.filter(({ apart }) => !apart);
    const followed = ideasOf(alike, examples.get(key) ?? []);
    const free = alike.filter((answer) => {
      const ideas = (answer.ideas ?? followed).filter((idea) => !answer.refused?.includes(idea));
      for (const idea of ideas) held.push({ idea, answer });
      return ideas.length === 0;
    });
    unnamed.push(...(isChoice ? [free] : byMarks(free, question)).filter(({ length }) => length > (isChoice ? 0 : 1)));
  }

  const judge = judgeByKey(question, attempts, keyOf);
  const describe = (members: Answer[], key: string, idea?: string): Group => {
    const spellings = sort(
      group(members, ({ text }) => text),
      ([, { length }]) => -length,
    );
    const judgement = judgementOf(
      question,
      members,
      idea,
      spellings.map(([text]) => judge(text)),
    );
    const isOpen = judgement.verdict === 'unknown' && !judgement.partlyRight;
    const likely = isOpen && leaningOf(examples.get(keyFor(spellings[0][1][0])) ?? []);
    const name = readableMaths(spellings[0][0].trim());
    return {
      key,
      idea,
      name: isChoice ? name.replace(/^[A-H]{1,3}$/, 'Option $&') : name,
      exact: true,
      ...judgement,

      ...(likely && { likely }),
      ...(spellings.every(([text]) => judge(text) === 'right') && { likeReference: true }),
      ...(judgement.verdict === 'right' && mostlyLostMarks(members, question) && { fallsShort: true }),
      students: spellings.flatMap(([, alike]) => alike.map(({ student }) => student)),
      quotes: spellings.slice(0, QUOTES).map(([, [{ student }]]) => student),
      tellingWords: [],
      missingWords: [],
    };
  };
  const rows = new Map(attempts.map((answer, row) => [answer, row]));
  const named = groups(held, ({ idea }) => idea).map(([idea, own]) =>
    describe(
      own.map(({ answer }) => answer),
      idea,
      idea,
    ),
  );
  // The key goes into the page's address, so it must not hold a student's id or answer.
  return { groups: [...named, ...unnamed.map((members) => describe(members, `same:${rows.get(members[0])}`))], rest };
}

/** The groups of both kinds. An idea that some show by a number and others in words is one group, described as its larger part is. */
export function withExact(exact: Group[], written: Group[]): Group[] {
  return Array.from(group([...exact, ...written], ({ key }) => key).values(), (parts) => ({
    ...(greatest(parts, ({ students }) => students.length) as Group),
    students: parts.flatMap(({ students }) => students),
  }));
}
