// An idea has one identity on the device, and each class that uses it has its own wording of it. Only the teacher's
// words pass from one class to another, and those through the name gate.
import { IDEAS, parseValue, partsOf, SCHEME_IDEAS, type Change, type Idea } from '../core/gradebook';
import { fingerprintOf } from '../core/math';
import type { Mask } from '../core/privacy';
import { renameInBank } from './bank/upkeep';
import { classGate, type Gates } from './class-gate';
import { db } from './schema';
import type { IdeaInClass, StoredIdea } from './types';

function unpacked(idea: StoredIdea | undefined): IdeaInClass[] {
  if (!idea) return [];
  return idea.classes.map(
    (classId) => idea.own?.find((one) => one.classId === classId) ?? { classId, value: idea.value },
  );
}

function packed(id: string, all: IdeaInClass[]): StoredIdea {
  const [{ value }] = all;
  const own = all.filter((one) => one.former || JSON.stringify(one.value) !== JSON.stringify(value));
  return { id, classes: all.map(({ classId }) => classId), value, ...(own.length > 0 && { own }) };
}

/** The idea as a class has it, unchecked. */
export function valueIn(idea: StoredIdea | undefined, classId: string): unknown {
  return unpacked(idea).find((one) => one.classId === classId)?.value;
}

export function withClass(id: string, idea: StoredIdea | undefined, classId: string, value: unknown): StoredIdea {
  return packed(id, [...unpacked(idea).filter((one) => one.classId !== classId), { classId, value }]);
}

/** The idea as a class that lacks it may have it. One that still goes by a student's words comes without a name. */
export function ideaForOthers(idea: StoredIdea | undefined, gates: Gates): Idea {
  const all = unpacked(idea).map(({ classId, value }) => ({ classId, ...parseValue(IDEAS, value) }));
  const named = all.find(({ name, quoted }) => name && !quoted);
  const colour = (named ?? all.at(0))?.colour;
  return {
    ...(named?.name ? { name: gates(named.classId)(named.name) } : { name: '', quoted: true }),
    ...(colour !== undefined && { colour }),
  };
}

/** What a rename in one class makes of the idea in another. */
function reached(other: IdeaInClass, classId: string, from: Idea, to: Idea, mask: Mask): IdeaInClass {
  const stateOf = ({ name, quoted }: Idea): string => fingerprintOf([classId, name, Boolean(quoted)]);
  if (other.former?.until === stateOf(to)) return { classId: other.classId, value: other.former.value };
  const theirs = parseValue(IDEAS, other.value);
  if (to.quoted || !theirs) return other;
  const { quoted, ...rest } = theirs;
  const wasInStep = !quoted && !from.quoted && theirs.name === mask(from.name);
  const former = wasInStep ? other.former : { value: theirs, until: stateOf(from) };
  return { classId: other.classId, value: { ...rest, name: mask(to.name) }, ...(former && { former }) };
}

/** Stores a class's changes to ideas, and returns the other classes that they reach. */
export async function writeIdeas(classId: string, changes: Change[]): Promise<Set<string>> {
  const touched = new Set<string>();
  const stored = await db.ideas.bulkGet(changes.map(({ key }) => key));
  const rows = new Map<string, IdeaInClass[]>();
  let gate: Mask | undefined;
  for (const [at, { key: id, value }] of changes.entries()) {
    const all = unpacked(stored[at]);
    const [from, to] = [valueIn(stored[at], classId), value].map((one) => parseValue(IDEAS, one));
    const isRenamed = from && to && (from.name !== to.name || from.quoted !== to.quoted);
    const mask = isRenamed && all.length > 1 && (gate ??= await classGate(classId));
    // An idea that a class withdraws stays for the others, and one that it takes up changes nothing for them.
    const now = all.flatMap((one) => {
      if (one.classId === classId) return to ? { ...one, value } : [];
      const other = mask ? reached(one, classId, from, to, mask) : one;
      if (other !== one) touched.add(one.classId);
      return other;
    });
    rows.set(id, to && !all.some((one) => one.classId === classId) ? [...now, { classId, value }] : now);
    if (isRenamed && !to.quoted) await renameInBank(classId, id, to.name);
  }
  await db.ideas.bulkPut([...rows].flatMap(([id, all]) => (all.length > 0 ? packed(id, all) : [])));
  await db.ideas.bulkDelete([...rows].flatMap(([id, all]) => (all.length > 0 ? [] : id)));
  return touched;
}

/**
 * Takes from a class's ideas the classes that have gone, and the class itself where it names one in a student's words and
 * none of its quizzes lists it. It only deletes, and returns the ideas that are left to store.
 */
export async function releaseIdeas(classId: string): Promise<StoredIdea[]> {
  const [present, quizzes, ideas] = await Promise.all([
    db.classes.toCollection().primaryKeys(),
    db.assessments.where({ classId }).primaryKeys(),
    db.ideas.where({ classes: classId }).toArray(),
  ]);
  const keys = await Promise.all(
    quizzes.map((owner) => db.decisions.where({ owner, kind: SCHEME_IDEAS.name }).primaryKeys()),
  );
  const listed = new Set(keys.flat().map(([, , key]) => partsOf(key)[1]));
  const left = ideas.map((idea) => {
    const isUnusedQuote = ({ classId: user, value }: IdeaInClass): boolean =>
      user === classId && !listed.has(idea.id) && parseValue(IDEAS, value)?.quoted === true;
    return { idea, all: unpacked(idea).filter((one) => present.includes(one.classId) && !isUnusedQuote(one)) };
  });
  await db.ideas.bulkDelete(left.flatMap(({ idea, all }) => (all.length > 0 ? [] : idea.id)));
  return left.flatMap(({ idea, all }) =>
    all.length > 0 && all.length < idea.classes.length ? packed(idea.id, all) : [],
  );
}

/** The names of the other classes that use an idea, which a rename reaches. */
export async function classesSharing(idea: string | undefined, classId: string): Promise<string[]> {
  const others = (idea === undefined ? undefined : await db.ideas.get(idea))?.classes.filter((id) => id !== classId);
  return (await db.classes.bulkGet(others ?? [])).flatMap((other) => other?.name ?? []);
}
