// Gathers what each quiz shows of an idea into one thread through the term.
import { greatest } from 'd3-array';
import { decided, IDEAS, keyOf, partsOf, RETAUGHT, RETESTS, SCHEME_IDEAS, type Retest } from '../gradebook';
import { cardsOf, findingsOf, missedPoints, type Finding, type MissedPoint } from '../ideas';
import { fingerprintOf } from '../math';
import type { ReadQuiz, Target } from './types';

/** An idea in one quiz. */
export interface Seen {
  quiz: ReadQuiz;
  /** The quiz's place in the term. */
  position: number;
  isWrong: boolean;
  /** Who holds it under each question, and for whom it is suggested. */
  under: { question: string; key?: string; students: string[]; suggested: string[] }[];
}

export interface Thread extends Target {
  key: string;
  seen: Seen[];
}

type Found = Omit<Target, 'ids'>;
type Anchor = NonNullable<Retest['group']>;

const isHeld = ({ under }: Seen): boolean => under.some(({ students }) => students.length > 0);

/** A group has no id of its own, so a link knows it again by most of its students. */
function findingAt({ question, students }: Anchor, { holdings }: ReadQuiz): Finding | undefined {
  const members = new Set(students);
  const shared = ({ cards }: Finding): number =>
    cards.flatMap((card) => (card.question === question ? card.students : [])).filter((id) => members.has(id)).length;
  const best = greatest(findingsOf(holdings), shared);
  return best && 2 * shared(best) >= students.length ? best : undefined;
}

/** The ids under which later quizzes have linked a group. */
function linkedIds(term: readonly ReadQuiz[]): Map<Finding, string[]> {
  const ids = new Map<Finding, string[]>();
  for (const [key, { group }] of term.flatMap(({ decisions }) => [...decided(decisions, RETESTS)])) {
    const quiz = term.find(({ assessment }) => assessment.id === group?.quiz);
    const finding = group && quiz && findingAt(group, quiz);
    if (finding) ids.set(finding, [...(ids.get(finding) ?? []), partsOf(key)[1]]);
  }
  return ids;
}

/** By idea: those that a quiz has merged into it, and that none of its questions has any more. */
function mergedIds({ decisions, holdings }: ReadQuiz): Map<string, string[]> {
  const shown = new Set(cardsOf(holdings).flatMap(({ idea, students }) => (students.length > 0 ? idea : [])));
  const ids = new Map<string, string[]>();
  for (const [key, { joined }] of decided(decisions, SCHEME_IDEAS)) {
    const [, idea] = partsOf(key);
    if (joined !== undefined && !shown.has(idea)) ids.set(joined, [...(ids.get(joined) ?? []), idea]);
  }
  return ids;
}

const isWrongGroup = ({ verdict, students, cards }: Finding): boolean =>
  verdict === 'wrong' && students.length > 1 && !cards[0].assorted;

function targetOf({ idea, name, colour, cards }: Finding, { assessment }: ReadQuiz, linked: string[]): Found {
  const [{ question, students, quoted }] = cards;
  const named = { name, quoted, colour, isPoint: false };
  if (idea !== undefined) return { ...named, idea };
  const group = { quiz: assessment.id, question, students: students.toSorted() };
  return { ...named, group, idea: linked.at(0) ?? fingerprintOf(group) };
}

function pointTarget({ point, name, quoted }: MissedPoint, { decisions }: ReadQuiz): Found {
  return { idea: point.id, name, quoted, isPoint: true, colour: decided(decisions, IDEAS).get(point.id)?.colour };
}

/** Every idea, wrong group and missed point that somebody holds in the term. */
export function threadsOf(term: readonly ReadQuiz[]): Thread[] {
  const linked = linkedIds(term);
  const threads = new Map<string, Thread>();
  function add(target: Found, otherIds: string[], seen: Seen): void {
    // One idea may be a point under one question, and wrong under another.
    const key = target.isPoint ? keyOf('point', target.idea) : target.idea;
    const thread = threads.get(key) ?? { ...target, key, ids: [target.idea], seen: [] };
    // A linked group may be given its name in the later quiz.
    if (thread.quoted && !target.quoted) Object.assign(thread, { name: target.name, quoted: false });
    thread.ids = [...new Set([...thread.ids, ...otherIds])];
    for (const id of [key, ...otherIds]) threads.set(id, thread);
    const same = thread.seen.find(({ quiz }) => quiz === seen.quiz);
    if (same) same.under = [...same.under, ...seen.under];
    else thread.seen.push(seen);
  }
  for (const [position, quiz] of term.entries()) {
    const merged = mergedIds(quiz);
    for (const finding of findingsOf(quiz.holdings)) {
      const ids = linked.get(finding) ?? [];
      if (finding.idea === undefined && ids.length === 0 && !isWrongGroup(finding)) continue;
      const seen = { quiz, position, isWrong: finding.verdict === 'wrong', under: finding.cards };
      // Later quizzes may still have answers under a merged idea. One that an earlier quiz has stays apart.
      const joined = merged.get(finding.idea ?? '')?.filter((id) => !threads.has(id)) ?? [];
      add(targetOf(finding, quiz, ids), [...ids, ...joined], seen);
    }
    for (const missed of missedPoints(quiz, quiz.holdings)) {
      const under = [{ question: missed.question, students: missed.students, suggested: missed.perhaps }];
      add(pointTarget(missed, quiz), [], { quiz, position, isWrong: true, under });
    }
  }
  return [...new Set(threads.values())].filter(({ seen }) => seen.some(isHeld));
}

/**
 * What a quiz is compared with: the questions under which the idea is held in earlier quizzes, up to the quiz after
 * which the teacher says it was retaught.
 */
export function seenBefore({ seen, idea }: Thread, term: readonly ReadQuiz[], position: number): Seen[] {
  const retaught = decided(term[position].decisions, RETAUGHT).get(idea);
  const last = term.findIndex(({ assessment }) => assessment.id === retaught);
  if (last >= position) return [];
  return seen
    .filter((each) => each.position <= (last < 0 ? position - 1 : last) && isHeld(each))
    .map((each) => ({ ...each, under: each.under.filter(({ students }) => students.length > 0) }));
}
