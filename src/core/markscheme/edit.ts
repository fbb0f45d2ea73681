// Saving a mark scheme, as the changes that it comes to.
import {
  allAnswersOf,
  decided,
  editQuestion,
  IDEAS,
  keyOf,
  originOf,
  partsOf,
  PLACEMENTS,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  set,
  stands,
  latestOf,
  unset,
  withChanges,
  withFollowingMarks,
  type Answer,
  type Change,
  type Decisions,
  type Question,
  type Quiz,
} from '../gradebook';
import { plainName, stillQuotes } from '../ideas';
import { storedPoints, textFor } from './stored';
import type { DraftPoint } from './types';
import { alternativesIn } from './wordings';
import { addWrongIdea } from './wrong-ideas';

export interface SchemeEdit {
  text: string;
  points: readonly DraftPoint[];
  /** The names of wrong ideas to add, and the ids of those to take away. */
  wrong?: readonly string[];
  dropped?: readonly string[];
  /** Unset: it stays. */
  max?: number;
}

/** Whether a point still goes by a student's words. */
export function isQuoted({ name, quote }: DraftPoint, answers: readonly Pick<Answer, 'text'>[]): boolean {
  return quote !== undefined && stillQuotes(name, quote, answers);
}

/** The text goes to other classes, so it leaves out the points that are still a student's words. */
function withoutQuotes(text: string, points: readonly DraftPoint[], answers: Answer[]): string {
  const quoted = points.filter((point) => isQuoted(point, answers));
  if (quoted.length === 0) return text;
  const lines = textFor(
    points.filter((point) => !quoted.includes(point)),
    text,
  ).split('\n');
  // A text that was not understood has not been rewritten.
  return lines.filter((line) => !quoted.some(({ name }) => line.includes(name))).join('\n');
}

/** Moves the ticks and refusals of each idea in `heirs` to another, or with none, takes them away. */
function movedTicks(answers: Answer[], decisions: Decisions, heirs: ReadonlyMap<string, string | undefined>): Change[] {
  const origins = new Set(
    answers.flatMap((answer) => [originOf(answer), ...(answer.copies ?? [])]).map(({ question }) => question),
  );
  const moved = (ideas?: string[]): string[] | undefined =>
    ideas?.flatMap((id) => (heirs.has(id) ? (heirs.get(id) ?? []) : id));
  return [...decided(decisions, PLACEMENTS)].flatMap(([key, placement]) => {
    const { ideas, refused } = placement;
    if (!origins.has(partsOf(key)[0]) || ![...(ideas ?? []), ...(refused ?? [])].some((id) => heirs.has(id))) return [];
    return set(PLACEMENTS, key, { ...placement, ideas: moved(ideas), refused: moved(refused) });
  });
}

/** Gives a question this scheme, with the marks that follow. Whatever already stands is left out. */
export function editMarkScheme(
  { gradebook, decisions }: Pick<Quiz, 'gradebook' | 'decisions'>,
  question: Question,
  { text, points, wrong = [], dropped = [], max }: SchemeEdit,
  newId: () => string,
): Change[] {
  const answers = allAnswersOf(gradebook).filter((answer) => answer.question === question.id);
  const entries = decided(decisions, SCHEME_IDEAS);
  const before = new Map(storedPoints(question, decisions).map((point) => [point.id as string, point]));
  const elsewhere = new Set(
    [...entries.keys()].map(partsOf).flatMap(([under, id]) => (under === question.id ? [] : id)),
  );
  const heirs = new Map<string, string | undefined>([...before.keys(), ...dropped].map((id) => [id, undefined]));
  const invented = new Set(decided(decisions, QUESTION_EDITS).get(question.id)?.invented);

  // A new point takes over the question's own idea of its name, with the answers that are under it.
  const rightIdeas = new Map(
    question.ideas?.flatMap(({ id, name, wrong }) =>
      name && !wrong && !before.has(id) ? [[plainName(name), { id, name }] as const] : [],
    ),
  );

  const changes = points.flatMap((point, place) => {
    const { name, marks, anyOf, accept, reject } = point;
    const was = before.get(point.id ?? '') ?? rightIdeas.get(plainName(name));
    const isReworded = was?.name !== name;
    // Another question that lists the same idea keeps its wording.
    const id = was?.id !== undefined && !(isReworded && elsewhere.has(was.id)) ? was.id : newId();
    if (was?.id === id) heirs.delete(id);
    else if (was?.id !== undefined) heirs.set(was.id, id);

    const quoted = isQuoted(point, answers);
    const entry = was?.id === undefined ? {} : entries.get(keyOf(question.id, was.id));
    const outdated = was && isReworded ? alternativesIn(was.name).filter((wording) => invented.has(wording)) : [];
    const fresh = (isReworded || !before.has(id)) && !quoted ? alternativesIn(name) : [];
    for (const wording of fresh) invented.add(wording);
    const kept = (entry?.examples ?? point.examples ?? []).filter((example) => !outdated.includes(example));
    const examples = [...new Set([...kept, ...fresh])];
    const some = (texts: string[]): string[] | undefined => (texts.length > 0 ? texts : undefined);
    return [
      ...(isReworded
        ? [set(IDEAS, id, { ...decided(decisions, IDEAS).get(was?.id ?? id), name, quoted: quoted || undefined })]
        : []),
      set(SCHEME_IDEAS, keyOf(question.id, id), {
        ...entry,
        wrong: false,
        marks,
        place,
        anyOf,
        accept: some(accept),
        reject: some(reject),
        examples: some(examples),
      }),
    ];
  });
  changes.push(
    ...Array.from(heirs.keys(), (id) => unset(SCHEME_IDEAS, keyOf(question.id, id))),
    ...movedTicks(answers, decisions, heirs),
    editQuestion(decisions, question.id, {
      ...((text || before.size > 0 || decided(decisions, QUESTION_EDITS).get(question.id)?.markScheme) && {
        markScheme: withoutQuotes(text, points, answers),
      }),
      ...(invented.size > 0 && { invented: [...invented] }),
      ...(max !== undefined && { max }),
    }),
  );
  for (const name of wrong)
    changes.push(...addWrongIdea(withChanges(decisions, changes), question.id, name, newId).changes);
  const isNew = (change: Change): boolean =>
    !stands(
      change,
      decided(decisions, change.kind).get(change.key) ?? (change.kind === QUESTION_EDITS ? {} : undefined),
    );
  return withFollowingMarks({ gradebook, decisions }, latestOf(changes).filter(isNew));
}
