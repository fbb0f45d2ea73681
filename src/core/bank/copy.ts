// A quiz's own copy of a scheme: taking it, bringing it up to date, and giving it back.
import { group } from 'd3-array';
import {
  allAnswersOf,
  couldBeOptions,
  decided,
  IDEAS,
  keyOf,
  KNOWN_QUESTIONS,
  MARKS,
  partsOf,
  PLACEMENTS,
  QUESTION_EDITS,
  questionsById,
  scaledWorth,
  SCHEME_IDEAS,
  set,
  unset,
  type Answer,
  type Change,
  type Decisions,
  type Gradebook,
  type Idea,
  type KnownQuestion,
  type Question,
  type QuestionEdit,
  type SchemeIdea,
  type SchemePart,
} from '../gradebook';
import { fingerprintOf } from '../math';
import { withoutNamesakes } from './namesakes';
import {
  byPartKey,
  droppedPoints,
  examplesIn,
  isPointPart,
  isStanding,
  partKey,
  partNamed,
  samePart,
  starterAmong,
  withExamples,
  type IdeaPart,
} from './parts';

/** What the bank has for a question, as this quiz's class may see it. */
export interface Offer {
  question: string;
  lineage: string;
  parts: SchemePart[];
  /** By id, for the ideas that the class lacks. */
  ideas: ReadonlyMap<string, Idea>;
}

export interface Taking {
  changes: Change[];
  /** The parts that it adds or alters. */
  brought: SchemePart[];
  /** Stands for those parts, so that the same news is not offered twice. */
  print: string;
}

/** The link, unless the teacher has detached the question. */
export function linkOf(decisions: Decisions, question: string): KnownQuestion | undefined {
  const link = decided(decisions, KNOWN_QUESTIONS).get(question);
  return link?.detached ? undefined : link;
}

function ideaPart(id: string, { source, starter, marks, ...entry }: SchemeIdea, max: number): IdeaPart {
  return { is: 'idea', id, entry: { ...entry, ...(marks !== undefined && { marks: marks / max }) } };
}

function entryOf({ marks, ...entry }: SchemeIdea, max: number): SchemeIdea {
  return { ...entry, ...(marks !== undefined && { marks: scaledWorth(marks, max) }), source: 'bank' };
}

function withStarter({ starter: old, ...entry }: SchemeIdea, starter: SchemeIdea['starter']): SchemeIdea {
  return { ...entry, ...(starter && { starter }) };
}

function editOf(part: SchemePart): QuestionEdit {
  if (part.is === 'reference') return { reference: part.text || undefined, referenceQuoted: part.quoted };
  if (part.is === 'markScheme') return { markScheme: part.text };
  if (part.is === 'max') return { max: part.max };
  if (part.is === 'kind') return { kind: part.kind };
  return part.is === 'others' ? { others: part.texts } : {};
}

const WITHDRAWN: Record<SchemePart['is'], QuestionEdit> = {
  reference: { reference: undefined, referenceQuoted: undefined },
  markScheme: { markScheme: undefined },
  max: { max: undefined },
  kind: { kind: undefined },
  others: { others: undefined },
  idea: {},
  starter: {},
};

/** What the file says of a question's scheme. */
export function statedParts({ reference, max, maxIsGuess, worthNothing }: Question): SchemePart[] {
  return [
    ...(reference ? [{ is: 'reference' as const, text: reference }] : []),
    ...(maxIsGuess || worthNothing ? [] : [{ is: 'max' as const, max }]),
  ];
}

/** The schemes of one quiz at one moment. `filed` is its gradebook as it was read. */
export class QuizSchemes {
  readonly #filed: Gradebook;
  readonly #decisions: Decisions;
  readonly #questions: Map<string, Question>;
  readonly #entries: Map<string, [key: string, SchemeIdea][]>;
  // Each takes a pass over a whole quiz, so it waits until it is needed.
  #answers?: Map<string, Answer[]>;
  #markedByTeacher?: Set<string>;
  #placed?: Set<string>;

  constructor(filed: Gradebook, decisions: Decisions) {
    this.#filed = filed;
    this.#decisions = decisions;
    this.#questions = questionsById(filed);
    this.#entries = group(decided(decisions, SCHEME_IDEAS), ([key]) => partsOf(key)[0]);
  }

  /** What the bank may copy to another quiz. An example that a student may have written is only ever lent. */
  bankedParts(question: string): SchemePart[] {
    const invented = new Set(this.#edit(question).invented);
    return this.#decidedParts(question)
      .map((part) => withExamples(part, (texts) => texts.filter((text) => invented.has(text))))
      .filter((part) => part.is !== 'others' || part.texts !== undefined);
  }

  /** What the quiz's decisions say of a question's scheme. */
  #decidedParts(question: string): SchemePart[] {
    const { reference, referenceQuoted, markScheme, max, kind, others } = this.#edit(question);
    const outOf = max ?? this.#questions.get(question)?.max ?? 1;
    const parts: (SchemePart | false)[] = [
      reference !== undefined && { is: 'reference', text: reference, ...(referenceQuoted && { quoted: true }) },
      markScheme !== undefined && { is: 'markScheme', text: markScheme },
      max !== undefined && { is: 'max', max },
      kind !== undefined && { is: 'kind', kind },
      others !== undefined && { is: 'others', texts: others },
      ...(this.#entries.get(question) ?? []).flatMap(([key, entry]): (SchemePart | false)[] => {
        const [id, { starter }] = [partsOf(key)[1], entry];
        return [ideaPart(id, entry, outOf), starter !== undefined && { is: 'starter', id, starter }];
      }),
    ];
    return parts.filter((part) => part !== false);
  }

  isMarkedInFile(question: string): boolean {
    return this.#answersTo(question).some(({ score }) => score !== null);
  }

  /** Fills what the quiz lacks, and renews the copies that the teacher has not touched. It overrides nothing else. */
  take({ question, lineage, parts: banked, ideas }: Offer): Taking {
    const filed = this.#questions.get(question);
    if (!filed) return { changes: [], brought: [], print: '' };
    const link = linkOf(this.#decisions, question);
    const copied = byPartKey(link?.copied ?? []);
    const present = byPartKey([...statedParts(filed), ...this.#decidedParts(question)]);
    const isOpen = (key: string): boolean => samePart(copied.get(key), present.get(key));
    const ideaOf = (id: string): Idea | undefined => decided(this.#decisions, IDEAS).get(id) ?? ideas.get(id);
    const parts = [...banked, ...droppedPoints(banked, link?.copied ?? [])];
    // Points add up, so none come or go beside one that stays although the bank lacks it: the teacher's own, or one with ticks.
    const [here, there] = [[...present.values()], parts].map((each) => byPartKey(each.filter(isPointPart)));
    const hasOwnPoints = [...here].some(
      ([key, part]) => !copied.has(key) || (!there.has(key) && (!isOpen(key) || this.#isInUse(question, part))),
    );
    const isRival = (part: SchemePart): boolean =>
      hasOwnPoints && (part.is === 'markScheme' || (here.has(partKey(part)) ? !isStanding(part) : isPointPart(part)));
    const open = withoutNamesakes(
      parts.filter((part) => isOpen(partKey(part)) && !isRival(part) && this.#mayTake(filed, part)),
      present,
      ideaOf,
    );
    const max = partNamed(open, 'max')?.max ?? this.#edit(question).max ?? filed.max;

    const brought: SchemePart[] = [];
    const changes: Change[] = [];
    const entries = new Map<string, SchemeIdea | undefined>();
    const entryNow = (id: string): SchemeIdea | undefined =>
      entries.has(id) ? entries.get(id) : decided(this.#decisions, SCHEME_IDEAS).get(keyOf(question, id));
    for (const offered of open.filter(({ is }) => is !== 'starter')) {
      const entry = isStanding(offered) ? entryOf(offered.entry, max) : undefined;
      const part = entry && offered.is === 'idea' ? ideaPart(offered.id, entry, max) : offered;
      const key = partKey(part);
      const isNothing = part.is === 'idea' ? !entry : Object.values(editOf(part)).every((one) => one === undefined);
      // The examples of an idea that was merged count for the one that it joined.
      if (!isNothing || (part.is === 'idea' && part.entry)) copied.set(key, part);
      else copied.delete(key);
      if (isNothing ? !present.has(key) : samePart(part, present.get(key))) continue;
      brought.push(part);
      if (part.is !== 'idea') continue;
      const idea = entry && !decided(this.#decisions, IDEAS).has(part.id) && ideas.get(part.id);
      if (idea) changes.push(set(IDEAS, part.id, idea));
      entries.set(part.id, entry && withStarter(entry, entryNow(part.id)?.starter));
    }
    // A starter goes only where its idea now stands.
    for (const part of parts.filter((each) => each.is === 'starter')) {
      const [key, entry] = [partKey(part), entryNow(part.id)];
      const isListed = entry !== undefined && entry.joined === undefined;
      if (!isListed) copied.delete(key);
      if (!isListed || !isOpen(key)) continue;
      if (part.starter) copied.set(key, part);
      else copied.delete(key);
      if (part.starter ? samePart(part, present.get(key)) : !present.has(key)) continue;
      brought.push(part);
      entries.set(part.id, withStarter(entry, part.starter));
    }
    for (const [id, value] of entries) changes.push({ kind: SCHEME_IDEAS, key: keyOf(question, id), value });
    const names = [...copied.values()].filter(isStanding).flatMap(({ id }) => {
      const idea = ideaOf(id);
      return idea?.name && !idea.quoted ? { id, name: idea.name } : [];
    });
    const texts = brought.flatMap(examplesIn);
    const invented = [...new Set([...(this.#edit(question).invented ?? []), ...texts])];
    changes.push(
      ...this.#edited(question, [...brought.map(editOf), texts.length > 0 ? { invented } : {}]),
      set(KNOWN_QUESTIONS, question, { lineage, copied: [...copied.values()], names }),
    );
    return { changes, brought, print: fingerprintOf(brought) };
  }

  /** Turns an offer down. A question that is linked stays so, and hears of later news. */
  decline(offer: Offer): Change[] {
    const link = linkOf(this.#decisions, offer.question);
    const value = link
      ? { ...link, passed: this.take(offer).print }
      : { lineage: offer.lineage, copied: [], names: [], detached: true };
    return [set(KNOWN_QUESTIONS, offer.question, value)];
  }

  /** Removes what was copied, but for what the teacher has changed, put answers under, or marked out of. */
  detach(question: string): Change[] {
    const link = linkOf(this.#decisions, question);
    if (!link) return [];
    const going = this.#untouched(question).filter((part) => !this.#isInUse(question, part));
    const gone = byPartKey(going);
    return [
      ...(this.#entries.get(question) ?? []).flatMap(([key, { source, ...entry }]) => {
        const id = partsOf(key)[1];
        if (gone.has(partKey({ is: 'idea', id }))) return unset(SCHEME_IDEAS, key);
        const kept = source === 'bank' ? entry : { ...entry, ...(source && { source }) };
        if (gone.has(partKey({ is: 'starter', id }))) return set(SCHEME_IDEAS, key, withStarter(kept, undefined));
        return source === 'bank' ? set(SCHEME_IDEAS, key, kept) : [];
      }),
      ...this.#withdrawn(question, going),
      set(KNOWN_QUESTIONS, question, { lineage: link.lineage, copied: [], names: [], detached: true }),
    ];
  }

  /** Withdraws a copied model answer or maximum that a newer file overrules. Gives the maxima that points and marks were out of. */
  yieldToFile(): {
    changes: Change[];
    rescalings: { question: string; from: number; to: number; isMarked: boolean }[];
  } {
    const all = [...decided(this.#decisions, KNOWN_QUESTIONS)].flatMap(([question, link]) => {
      const filed = this.#questions.get(question);
      if (!filed) return [];
      const stated = byPartKey(statedParts(filed));
      const going = this.#untouched(question).filter(
        (part) =>
          stated.has(partKey(part)) || (part.is === 'max' && (filed.worthNothing || filed.max > (part.max ?? 0))),
      );
      if (going.length === 0) return [];
      const gone = byPartKey(going);
      const copied = link.copied.filter((part) => !gone.has(partKey(part)));
      const from = partNamed(going, 'max')?.max ?? filed.max;
      const isRescaled = from !== filed.max && !filed.worthNothing;
      return {
        changes: [...this.#withdrawn(question, going), set(KNOWN_QUESTIONS, question, { ...link, copied })],
        rescalings: isRescaled ? [{ question, from, to: filed.max, isMarked: this.#isMarkedByTeacher(question) }] : [],
      };
    });
    return { changes: all.flatMap(({ changes }) => changes), rescalings: all.flatMap(({ rescalings }) => rescalings) };
  }

  #mayTake(filed: Question, part: SchemePart): boolean {
    if (part.is === 'idea') return isStanding(part) || !this.#isInUse(filed.id, part);
    // A spreadsheet does not say which questions had options, and another class may have had this one without them.
    if (part.is === 'kind')
      return part.kind === 'choice' && filed.kind === 'written' && couldBeOptions(this.#answersTo(filed.id));
    if (part.is !== 'max') return true;
    if (filed.worthNothing || this.#isInUse(filed.id, part)) return false;
    // Marks of 0 and 1 may only mean wrong and right, and another maximum would make them all wrong.
    return !this.isMarkedInFile(filed.id) || (filed.max > 1 && filed.max <= (part.max ?? Infinity));
  }

  #untouched(question: string): SchemePart[] {
    const present = byPartKey(this.#decidedParts(question));
    const copied = linkOf(this.#decisions, question)?.copied ?? [];
    return copied.filter((part) => samePart(part, present.get(partKey(part))));
  }

  #isInUse(question: string, part: SchemePart): boolean {
    if (part.is === 'max') return this.#isMarkedByTeacher(question);
    if (part.is === 'kind')
      return this.#decidedParts(question).some((other) => other.is === 'idea' && this.#isInUse(question, other));
    if (part.is !== 'idea') return false;
    this.#placed ??= new Set(
      [...decided(this.#decisions, PLACEMENTS)].flatMap(([key, { ideas = [] }]) =>
        ideas.map((idea) => keyOf(partsOf(key)[0], idea)),
      ),
    );
    return this.#placed.has(keyOf(question, part.id)) || this.#hasOwnStarter(question, part.id);
  }

  #hasOwnStarter(question: string, id: string): boolean {
    const starter = decided(this.#decisions, SCHEME_IDEAS).get(keyOf(question, id))?.starter;
    const copied = starterAmong(linkOf(this.#decisions, question)?.copied ?? [], id);
    return starter !== undefined && !samePart({ is: 'starter', id, starter }, { is: 'starter', id, starter: copied });
  }

  #isMarkedByTeacher(question: string): boolean {
    this.#markedByTeacher ??= new Set(Array.from(decided(this.#decisions, MARKS).keys(), (key) => partsOf(key)[0]));
    return this.#markedByTeacher.has(question);
  }

  #answersTo(question: string): Answer[] {
    this.#answers ??= group(allAnswersOf(this.#filed), (answer) => answer.question);
    return this.#answers.get(question) ?? [];
  }

  #edit(question: string): QuestionEdit {
    return decided(this.#decisions, QUESTION_EDITS).get(question) ?? {};
  }

  #withdrawn(question: string, parts: SchemePart[]): Change[] {
    return this.#edited(
      question,
      parts.map(({ is }) => WITHDRAWN[is]),
    );
  }

  #edited(question: string, edits: QuestionEdit[]): Change[] {
    const edit: QuestionEdit = Object.assign({}, ...edits);
    if (Object.keys(edit).length === 0) return [];
    const fields = Object.entries({ ...this.#edit(question), ...edit }).filter(([, value]) => value !== undefined);
    return [
      fields.length > 0 ? set(QUESTION_EDITS, question, Object.fromEntries(fields)) : unset(QUESTION_EDITS, question),
    ];
  }
}
