// What importing one question of a pack comes to. It only adds: whatever the teacher or the file has said stays.
import { max as highest } from 'd3-array';
import {
  decided,
  editQuestion,
  IDEAS,
  judgeByMarks,
  keyOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  set,
  verdictOf,
  type Answer,
  type Change,
  type Decisions,
  type Idea,
  type Question,
  type QuestionEdit,
  type SchemeIdea,
} from '../../core/gradebook';
import { plainName } from '../../core/ideas';
import type { PackIdea, PackQuestion } from './file';

/** What holds for a whole import. */
export interface Importing {
  decisions: Decisions;
  source: 'pack' | 'draft';
  /** No student wrote any of the examples. */
  invented: boolean;
  /** The id that an idea of the pack has here. */
  idOf: (idea: PackIdea) => string;
  /** Ideas of other classes, which stay as they are. */
  elsewhere?: ReadonlyMap<string, Idea>;
}

/** A question with the decisions applied, and its answers in every sitting. */
export interface Target {
  question: Question;
  answers: readonly Answer[];
}

export interface IdeaChoice {
  taken?: boolean;
  wrong?: boolean;
  /** The id of the question's idea that the teacher says it is. */
  sameAs?: string;
}

/** What the teacher said in the review. Whatever is unset takes the safe default. */
export interface QuestionChoice {
  modelAnswer?: boolean;
  max?: boolean;
  /** By position in the pack's question. */
  ideas?: Record<number, IdeaChoice>;
}

export interface IdeaPlan {
  id: string;
  /** The name that it will go by. */
  name: string;
  wrong?: boolean;
  marks?: number;
  taken: boolean;
  /** The question has it already. */
  known: boolean;
  /** Whether it has anything to add. */
  adds: boolean;
  /** An idea of the question's that has the same name, and is not known to be the same. */
  namesake?: string;
  /** Where the pack says otherwise, and what is here stays. */
  kept: ('name' | 'verdict' | 'feedback' | 'marks')[];
}

export interface QuestionPlan {
  /** `offered`: the question has none. */
  modelAnswer?: 'offered' | 'same' | 'kept';
  /** `set`: the file states none, and nothing is marked. `offered`: it would change what the marks mean. */
  max?: 'set' | 'offered' | 'same' | 'kept';
  /** What the pack's marks are multiplied by, to fit the maximum that stays. */
  scale: number;
  ideas: IdeaPlan[];
  changes: Change[];
}

const union = (old: readonly string[] = [], added: readonly string[]): string[] => [...new Set([...old, ...added])];
/** An idea is read only through examples. */
const examplesOf = ({ name, examples }: PackIdea): string[] => (examples.length > 0 ? examples : [name]);
const differ = (ours: unknown, theirs: unknown): boolean =>
  ours !== undefined && theirs !== undefined && ours !== theirs;

function holdsAll({ examples }: SchemeIdea, texts: readonly string[]): boolean {
  const held = new Set(examples);
  return texts.every((text) => held.has(text));
}

function planMax({ max }: PackQuestion, { question, answers }: Target): QuestionPlan['max'] {
  if (max === undefined) return undefined;
  const best = highest(answers, ({ score }) => score);
  if (question.maxIsGuess && best === undefined) return 'set';
  if (max === question.max) return 'same';
  return question.maxIsGuess && (best ?? 0) <= max ? 'offered' : 'kept';
}

/** The verdict that the marks give to the answers under an idea. */
function markedAsWrong(idea: string, { question, answers }: Target): boolean | undefined {
  const held = answers.filter(({ ideas }) => ideas?.includes(idea));
  const verdict = judgeByMarks(held.map((answer) => verdictOf(answer, question)))?.verdict ?? 'unknown';
  return verdict === 'unknown' ? undefined : verdict === 'wrong';
}

function planIdeas(
  packed: PackQuestion,
  target: Target,
  { decisions, source, idOf, elsewhere }: Importing,
  { ideas: choices = {} }: QuestionChoice,
  scale: number,
): Pick<QuestionPlan, 'ideas' | 'changes'> {
  const { question } = target;
  const listed = (question.ideas ?? []).map(({ id }) => id);
  const stored = (id: string): SchemeIdea | undefined => decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, id));
  const classIdeas = decided(decisions, IDEAS);
  const own = new Set(packed.ideas.map(idOf));
  const strangers = listed.filter((id) => !own.has(id));
  const drafted = new Map<string, SchemeIdea>();
  const changes: Change[] = [];

  const ideas = packed.ideas.map((idea, at): IdeaPlan => {
    const choice = choices[at] ?? {};
    const examples = examplesOf(idea);
    const isListed = stored(idOf(idea)) !== undefined;
    // An idea that the teacher has joined to another lives on in that one's examples.
    const heir = isListed ? undefined : strangers.find((id) => holdsAll(stored(id) ?? {}, examples));
    const joined = choice.sameAs !== undefined && listed.includes(choice.sameAs) ? choice.sameAs : undefined;
    const id = joined ?? heir ?? idOf(idea);
    const known = isListed || heir !== undefined;
    const namesake = known
      ? undefined
      : strangers.find((other) => plainName(classIdeas.get(other)?.name ?? '') === plainName(idea.name));

    const old = drafted.get(id) ?? stored(id);
    const said = choice.wrong ?? idea.wrong;
    const ours = old?.wrong ?? markedAsWrong(id, target);
    const offered = idea.marks === undefined || said !== idea.wrong ? undefined : +(idea.marks * scale).toFixed(4);
    const overruled = differ(ours, said);
    const entry: SchemeIdea = {
      ...(old ?? { source }),
      wrong: overruled ? old?.wrong : said,
      marks: old?.marks ?? (overruled ? undefined : offered),
      feedback: old?.feedback ?? ((!overruled && idea.feedback) || undefined),
      examples: union(old?.examples, examples),
    };
    const adds =
      !old ||
      !holdsAll(old, examples) ||
      (['wrong', 'marks', 'feedback'] as const).some((key) => old[key] !== entry[key]);
    const taken = choice.taken ?? (namesake === undefined || joined !== undefined);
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
      marks: differ(old?.marks, offered),
    };
    const kept = (['name', 'verdict', 'feedback', 'marks'] as const).filter((part) => clashes[part]);
    return { id, name: named.name, wrong: ours ?? said, marks: entry.marks, taken, known, adds, namesake, kept };
  });
  return { ideas, changes };
}

/** The texts that the ideas taken, and the pack's `others`, add to the question. */
function textsAdded(packed: PackQuestion, ideas: IdeaPlan[], old: QuestionEdit, invented: boolean): QuestionEdit {
  const taken = packed.ideas.filter((_, at) => ideas[at].taken);
  if (taken.length === 0 && ideas.length > 0) return {};
  const others = union(old.others, packed.others);
  const madeUp = union(old.invented, invented ? [...taken.flatMap(examplesOf), ...packed.others] : []);
  return {
    ...(others.length > (old.others?.length ?? 0) && { others }),
    ...(madeUp.length > (old.invented?.length ?? 0) && { invented: madeUp }),
  };
}

export function planQuestion(
  packed: PackQuestion,
  target: Target,
  importing: Importing,
  choice: QuestionChoice = {},
): QuestionPlan {
  const { question } = target;
  const { decisions, invented } = importing;
  const max = planMax(packed, target);
  const scale = max === 'kept' && packed.max ? question.max / packed.max : 1;
  const standing = question.reference === packed.modelAnswer ? 'same' : question.reference ? 'kept' : 'offered';
  const modelAnswer = packed.modelAnswer ? standing : undefined;
  const { ideas, changes } = planIdeas(packed, target, importing, choice, scale);
  const edit: QuestionEdit = {
    ...((max === 'set' || max === 'offered') && (choice.max ?? max === 'set') && { max: packed.max }),
    ...(modelAnswer === 'offered' &&
      choice.modelAnswer !== false && {
        reference: packed.modelAnswer,
        referenceQuoted: packed.modelAnswerQuoted || undefined,
      }),
    ...textsAdded(packed, ideas, decided(decisions, QUESTION_EDITS).get(question.id) ?? {}, invented),
  };
  if (Object.keys(edit).length > 0) changes.push(editQuestion(decisions, question.id, edit));
  return { modelAnswer, max, scale, ideas, changes };
}
