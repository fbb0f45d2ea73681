import { withLentExamples } from '../core/bank';
import {
  applyDecisions,
  decided,
  FILE_IDEAS,
  IDEAS,
  partsOf,
  SCHEME_IDEAS,
  type Answer,
  type Decisions,
  type Gradebook,
  type Quiz,
} from '../core/gradebook';
import { ideasNamedIn } from '../core/ideas';
import { studentHistory, type QuizResult } from '../core/topics';
import { bankStamp } from '../db/bank/upkeep';
import { openAssessment, readClass, type OpenAssessment, type QuizContents } from '../db/load';
import type { Assessment, SchoolClass } from '../db/types';
import { loadLent, type Lent } from './bank/lent';

export interface TermEntry extends Quiz {
  assessment: Assessment;
}

interface Loaded extends QuizContents {
  /** The ideas that its file names; their ids, and its schemes' ideas: all that its gradebook takes from the class's decisions. */
  names: string[];
  ids: string;
  lent?: Lent;
  gradebook: Gradebook;
}

const PART = 20_000;

/** The quizzes of the class that was loaded last, by id. */
let loaded = new Map<string, Loaded>();
/** Loads take turns, so that each builds on the one before. */
let turn: Promise<unknown> = Promise.resolve();

function refreshed(contents: QuizContents, shared: Decisions, known: Loaded | undefined, lent?: Lent): Loaded {
  const { reading, own } = contents;
  const names = known?.reading === reading ? known.names : ideasNamedIn(reading.gradebook);
  const ids = JSON.stringify([
    names.map((name) => decided(shared, FILE_IDEAS).get(name)),
    Array.from(decided(own, SCHEME_IDEAS).keys(), (key) => decided(shared, IDEAS).get(partsOf(key)[1])),
  ]);
  const isCurrent =
    known?.reading === reading && known.own === own && known.ids === ids && known.lent?.examples === lent?.examples;
  const gradebook = isCurrent
    ? known.gradebook
    : withLentExamples(applyDecisions(reading.gradebook, new Map([...shared, ...own])), own, lent?.examples);
  return { ...contents, names, ids, lent, gradebook };
}

interface Options {
  /** It stands in for its stored self, since the page may be a step ahead of the database. */
  open?: TermEntry;
  /** Whether the questions get the examples that other quizzes lend, which takes longer than all the rest. */
  borrow?: boolean;
}

async function load(classId: string, { open, borrow = true }: Options): Promise<TermEntry[]> {
  const { assessments, shared, contents } = await readClass(classId, loaded, open?.assessment.id);
  const listed = new Set(assessments.map(({ id }) => id));
  loaded = new Map([...loaded].filter(([id]) => listed.has(id)));
  let stamped: Promise<string> | undefined;
  const stamp = (): Promise<string> => (stamped ??= bankStamp());
  const lents = await Promise.all(
    contents.map(async ({ assessment: { id }, own }) =>
      borrow ? loadLent(id, own, { known: loaded.get(id)?.lent, stamp }) : undefined,
    ),
  );
  for (const [at, each] of contents.entries())
    loaded.set(each.assessment.id, refreshed(each, shared, loaded.get(each.assessment.id), lents[at]));
  if (open && !listed.has(open.assessment.id)) return [open];
  return assessments.flatMap((assessment) => {
    if (assessment.id === open?.assessment.id) return open;
    const quiz = loaded.get(assessment.id);
    return quiz ? { assessment, gradebook: quiz.gradebook, decisions: new Map([...shared, ...quiz.own]) } : [];
  });
}

/**
 * Every quiz of a class, the earliest first. Only what has changed is read again, and a quiz whose answers are as they
 * were keeps the very same `gradebook`. A term can be large, so this is best called in a worker.
 */
export function loadTerm(classId: string, options: Options = {}): Promise<TermEntry[]> {
  const term = turn.then(() => load(classId, options));
  turn = term.catch(() => undefined);
  return term;
}

export async function historyIn({ id }: Pick<SchoolClass, 'id'>, student: string): Promise<QuizResult[]> {
  return studentHistory(await loadTerm(id), student);
}

/** Gives a quiz's answers to `take` a part at a time, and returns the rest of it. */
export async function openInParts(id: string, take: (part: Answer[]) => unknown): Promise<OpenAssessment | undefined> {
  const open = await openAssessment(id);
  const answers = open?.reading.gradebook.answers ?? [];
  while (answers.length > 0) await take(answers.splice(0, PART));
  return open;
}
