// What importing each idea of a pack's question comes to.
import { max } from 'd3-array';
import {
  decided,
  IDEAS,
  isPoint,
  keyOf,
  pointsOf,
  scaledWorth,
  SCHEME_IDEAS,
  set,
  STARTER_PARTS,
  type Change,
  type Decisions,
  type Idea,
  type SchemeIdea,
  type WrittenStarter,
} from '../../core/gradebook';
import { plainName } from '../../core/ideas';
import type { PackIdea, PackQuestion } from './file';
import { partsToFill } from './starter';
import { ideasUnder, markedAsWrong, placedUnder, type Target } from './target';

/** What holds for a whole import. */
export interface Importing {
  decisions: Decisions;
  source: 'pack' | 'draft';
  /** No student wrote any of the examples. */
  invented: boolean;
  /** The id that an idea of the pack has here. */
  idOf: (idea: PackIdea) => string;
  /** Ideas that the teacher has named in other classes. They go by those names here too. */
  elsewhere?: ReadonlyMap<string, Idea>;
}

export interface IdeaChoice {
  taken?: boolean;
  wrong?: boolean;
  /** The id of the question's idea that the teacher says it is. */
  sameAs?: string;
}

export interface IdeaPlan {
  id: string;
  /** The name that it will go by. */
  name: string;
  wrong?: boolean;
  /** The teacher or the marks have given the verdict, so the pack has no say. */
  judged: boolean;
  marks?: number;
  feedback?: string;
  /** The parts of the pack's starter that it gains. */
  starter?: WrittenStarter;
  taken: boolean;
  /** The question has it already. */
  known: boolean;
  /** Whether it has anything to add. */
  adds: boolean;
  /** An idea of the question's that has the same name, and is not known to be the same. */
  namesake?: string;
  /** It is a point that would add to those of the question's own mark scheme. */
  rival: boolean;
  /** Where the pack says otherwise, and what is here stays. */
  kept: ('name' | 'verdict' | 'feedback' | 'starter' | 'marks')[];
}

export const union = (old: readonly string[] = [], added: readonly string[]): string[] => [
  ...new Set([...old, ...added]),
];
/** An idea is read only through examples. */
export const examplesOf = ({ name, examples }: PackIdea): string[] => (examples.length > 0 ? examples : [name]);
const differ = (ours: unknown, theirs: unknown): boolean =>
  ours !== undefined && theirs !== undefined && ours !== theirs;

function holdsAll({ examples }: SchemeIdea, texts: readonly string[]): boolean {
  const held = new Set(examples);
  return texts.every((text) => held.has(text));
}

export function planIdeas(
  packed: PackQuestion,
  target: Target,
  { decisions, source, idOf, elsewhere }: Importing,
  choices: Record<number, IdeaChoice>,
  scale: Record<'before' | 'after', number>,
): { ideas: IdeaPlan[]; joinable: string[]; changes: Change[] } {
  const { question } = target;
  const listed = ideasUnder(target, decisions);
  const stored = (id: string): SchemeIdea | undefined => decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, id));
  const classIdeas = decided(decisions, IDEAS);
  const own = new Set(packed.ideas.map(idOf));
  const strangers = listed.filter((id) => !own.has(id));
  const drafted = new Map<string, SchemeIdea>();
  const changes: Change[] = [];
  const points = pointsOf(question);
  const ownPoints = points.filter(({ id }) => !own.has(id));
  const requested = (question.ideas ?? []).filter(
    (idea) => strangers.includes(idea.id) && (isPoint(idea) || (idea.wrong ?? markedAsWrong(idea.id, target))),
  );
  // The pack's points and lists come after those that are here.
  const firstPlace = (max(points, ({ place }) => place) ?? -1) + 1;
  const firstList = (max(ownPoints, ({ anyOf }) => anyOf?.list) ?? -1) + 1;

  const ideas = packed.ideas.map((idea, at): IdeaPlan => {
    const choice = choices[at] ?? {};
    const isListed = listed.includes(idOf(idea));
    // An idea that the teacher has joined to another lives on in that one's examples.
    const heir = isListed
      ? undefined
      : strangers.find((id) => id === stored(idOf(idea))?.joined || holdsAll(stored(id) ?? {}, examplesOf(idea)));
    // The request gave an assistant the points and the wrong ideas by name.
    const asked = source === 'draft' && requested.find(({ name = '' }) => plainName(name) === plainName(idea.name));
    const sameAs = 'sameAs' in choice || !asked ? choice.sameAs : asked.id;
    const joined = sameAs !== undefined && listed.includes(sameAs) ? sameAs : undefined;
    const id = joined ?? heir ?? idOf(idea);
    const known = isListed || heir !== undefined;
    const namesake = known
      ? undefined
      : strangers.find((other) => plainName(classIdeas.get(other)?.name ?? '') === plainName(idea.name));

    const old = drafted.get(id) ?? (listed.includes(id) ? (stored(id) ?? {}) : undefined);
    // The teacher's own pack, come back, must not make lasting examples of answers that may yet be moved.
    const placed = new Set(isListed ? placedUnder(id, target).map(({ text }) => text) : []);
    const isRead = isListed && placed.size + (old?.examples?.length ?? 0) > 0;
    const examples = (isRead ? idea.examples : examplesOf(idea)).filter((text) => !placed.has(text));
    const said = choice.wrong ?? idea.wrong;
    const ours = old?.wrong ?? markedAsWrong(id, target);
    const [before, offered] = [scale.before, scale.after].map((by) => idea.marks && scaledWorth(idea.marks, by));
    // Marks that an earlier import fitted to another maximum follow it to the pack's.
    const ourMarks = old?.marks !== undefined && old.marks === before ? offered : old?.marks;
    const overruled = differ(ours, said);
    // Marks, feedback and a starter that were written for the opposite verdict would mislead.
    const isAsPacked = (ours ?? said) === idea.wrong;
    const becomesPoint = isAsPacked && isPoint(idea) && old?.marks === undefined;
    const { anyOf, accept = [], reject = [] } = idea;
    const starter = isAsPacked ? partsToFill(old?.starter, idea.starter) : undefined;
    const entry: SchemeIdea = {
      ...(old ?? { source }),
      ...(becomesPoint && { place: firstPlace + at }),
      ...(becomesPoint && anyOf && { anyOf: { ...anyOf, list: firstList + anyOf.list } }),
      ...(isAsPacked && accept.length > 0 && { accept: old?.accept ?? accept }),
      ...(isAsPacked && reject.length > 0 && { reject: old?.reject ?? reject }),
      wrong: overruled || (isListed && ours !== undefined) ? old?.wrong : said,
      marks: ourMarks ?? (isAsPacked ? offered : undefined),
      feedback: old?.feedback ?? ((isAsPacked && idea.feedback) || undefined),
      starter: starter ? { ...old?.starter, ...starter } : old?.starter,
      examples: union(old?.examples, examples),
    };
    const adds =
      !old ||
      !holdsAll(old, examples) ||
      (['wrong', 'marks', 'feedback', 'starter', 'accept', 'reject'] as const).some((key) => old[key] !== entry[key]);
    const rival = becomesPoint && ownPoints.length > 0;
    const taken = choice.taken ?? (!rival && (namesake === undefined || joined !== undefined));
    const named = classIdeas.get(id) ?? elsewhere?.get(id) ?? { name: idea.name };
    if (taken && adds) {
      drafted.set(id, entry);
      if (!classIdeas.has(id)) changes.push(set(IDEAS, id, named));
      changes.push(set(SCHEME_IDEAS, keyOf(question.id, id), entry));
    }
    const clashes = {
      name: named.name !== idea.name,
      verdict: overruled,
      feedback: differ(old?.feedback, idea.feedback || undefined),
      starter: STARTER_PARTS.some((part) => differ(old?.starter?.[part], idea.starter?.[part])),
      marks: differ(ourMarks, offered),
    };
    const kept = (['name', 'verdict', 'feedback', 'starter', 'marks'] as const).filter((part) => clashes[part]);
    const { marks, feedback } = entry;
    return {
      id,
      name: named.name,
      wrong: ours ?? said,
      judged: ours !== undefined,
      marks,
      feedback,
      starter,
      taken,
      known,
      adds,
      namesake,
      rival,
      kept,
    };
  });
  return { ideas, joinable: strangers, changes };
}
