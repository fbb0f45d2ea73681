import { range, sum } from 'd3-array';
import { createContext } from 'svelte';
import {
  answersByQuestion,
  decided,
  IDEAS,
  type Answer,
  type Gradebook,
  type Idea,
  type Question,
} from '../core/gradebook';
import type { QuestionGroups } from '../core/groups';
import {
  findingsOf,
  holdingsIn,
  holdingsOf,
  missedPoints,
  type Finding,
  type Holdings,
  type MissedPoint,
} from '../core/ideas';
import { textsOf, type Meanings } from '../core/vectors';
import type { ClassIdeas } from '../services/ideas';
import { groupers, termWorkers } from '../workers/clients';
import type { JobControls } from '../workers/pool';
import { meaningsOfAnswers } from './encoder/meanings.svelte';
import { encoder } from './encoder/state.svelte';
import { Job } from './job.svelte';
import { Steady } from './steady.svelte';
import { getWorkspace, type Workspace } from './workspace.svelte';

/** The latest results, shared by the screens of one open assessment. */
interface Known {
  questions: Map<string, { question: Question; answers: Answer[]; byMeaning: boolean; groups: QuestionGroups }>;
  inClass?: ClassIdeas;
}

interface Asked {
  gradebook: Gradebook;
  meanings: Meanings | 'as last time' | undefined;
}

/** Copying more answers than this to a worker would hold the page. */
const SENT_AT_ONCE = 60_000;
/** From so many answers, a second worker repays its start. Past `SENT_AT_ONCE` it would take too much memory. */
const WORTH_SHARING = 1500;

const knownIn = new WeakMap<Workspace, Known>();
const alike = (a: object, b: object): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function meaningsOf(questions: [Question, Answer[]][], all: Meanings): Meanings {
  const texts = questions.flatMap(([question, answers]) => textsOf(question, answers));
  return new Map(texts.flatMap((text) => (all.has(text) ? [[text, all.get(text) as Float32Array]] : [])));
}

/** Only a question that has changed goes to the worker. */
async function findGroups(
  assessmentId: string,
  { gradebook, meanings }: Asked,
  known: Known['questions'],
  controls: JobControls,
): Promise<QuestionGroups[]> {
  const questions = answersByQuestion(gradebook).filter(([{ kind }]) => kind !== 'marks');
  const byMeaning = typeof meanings === 'object';
  const changed = questions.filter(([question, answers]) => {
    const before = known.get(question.id);
    if (before?.answers.length !== answers.length || !alike(before.question, question)) return true;
    if (meanings !== 'as last time' && before.byMeaning !== byMeaning) return true;
    return answers.some((answer, position) => !alike(answer, before.answers[position]));
  });
  const size = sum(changed, ([, { length }]) => length);
  const isShared = size >= WORTH_SHARING && size <= SENT_AT_ONCE && navigator.hardwareConcurrency > 1;
  const batches = Math.min(changed.length, isShared ? 2 : Math.ceil(size / SENT_AT_ONCE) || 1);
  const done = range(batches).map(() => 0);
  async function find(batch: number): Promise<void> {
    const sent = changed.filter((_, position) => position % batches === batch);
    const own = byMeaning ? meaningsOf(sent, meanings) : meanings;
    const found = await groupers.run((api, onProgress) => api.groupsIn(assessmentId, sent, own, onProgress), {
      ...controls,
      onProgress(share) {
        done[batch] = share;
        controls.onProgress?.(sum(done) / batches);
      },
    });
    done[batch] = 1;
    sent.forEach(([question, answers], position) =>
      known.set(question.id, { question, answers, byMeaning, groups: found[position] }),
    );
  }
  if (isShared) await Promise.all(range(batches).map(find));
  else for (const batch of range(batches)) await find(batch);
  return questions.flatMap(([{ id }]) => known.get(id)?.groups ?? []);
}

/** The open quiz's holdings, kept in step with the teacher's decisions. Groups and suggestions follow in the background. */
export class LiveHoldings {
  readonly grouping: Job<Asked, QuestionGroups[]>;
  /** The groups on show, which a screen can hold still under the teacher's hand. */
  readonly steady: Steady<QuestionGroups[]>;
  readonly suggesting: Job<string, ClassIdeas>;
  /** Whether the first groups have been found. Until then there are no holdings. */
  readonly ready: boolean;
  /** Whether nothing is left to follow, as a printout or a file needs. */
  readonly settled: boolean;
  /** Of every period, as edits need them. */
  readonly whole: Holdings;
  /** Of the period that is shown, like `findings`. */
  readonly byQuestion: Holdings;
  readonly findings: Finding[];
  readonly missed: MissedPoint[];
  /** The class's ideas that somebody holds, or that this quiz's schemes have examples of, by id. */
  readonly ideas: ReadonlyMap<string, Idea>;
  /** By idea id: in how many other quizzes it is held. Undefined until that is known. */
  readonly elsewhere: ReadonlyMap<string, number> | undefined;

  constructor(workspace: Workspace) {
    const known: Known = knownIn.get(workspace) ?? { questions: new Map() };
    knownIn.set(workspace, known);
    const listed = $derived(decided(workspace.decisions, IDEAS));

    // The first groups come from words, and better ones follow once the meanings are known.
    const meanings = meaningsOfAnswers(() => this.ready);
    const toUse = $derived(meanings.current ?? (encoder.on ? 'as last time' : undefined));
    let hadMeanings = false;

    this.grouping = new Job(
      (): Asked | undefined => {
        // A few new texts take a moment, and going back to words meanwhile would move the cards twice.
        if (hadMeanings && !meanings.current && meanings.expected) return undefined;
        hadMeanings = meanings.current !== undefined;
        return { gradebook: workspace.gradebook, meanings: toUse };
      },
      (asked, controls) => findGroups(workspace.assessment.id, asked, known.questions, controls),
      { queue: true },
    );
    this.steady = new Steady(this.grouping, () => workspace.gradebook);
    this.ready = $derived(this.grouping.result !== undefined);
    this.suggesting = new Job(
      // The groups come first, since the teacher may be waiting for them.
      () =>
        this.grouping.status === 'done' && listed.size > 0 && !workspace.saving
          ? workspace.schoolClass.revision
          : undefined,
      async (_, controls) =>
        (known.inClass = await termWorkers.run((api) => api.classIdeasFor(workspace.assessment), controls)),
      { queue: true },
    );
    const inClass = $derived(this.suggesting.result ?? known.inClass);
    this.elsewhere = $derived(workspace.assessments.length > 1 ? inClass?.elsewhere : new Map());
    this.ideas = $derived.by(() => {
      const here = new Set(listed.size > 0 ? workspace.gradebook.answers.flatMap(({ ideas = [] }) => ideas) : []);
      for (const { examples = [] } of workspace.gradebook.questions)
        for (const { ideas = [] } of examples) for (const idea of ideas) here.add(idea);
      return new Map([...listed].filter(([id]) => here.has(id) || (this.elsewhere?.has(id) ?? true)));
    });
    this.whole = $derived.by(() => {
      const suggestions = inClass?.suggestions.filter(({ idea }) => this.ideas.has(idea));
      return this.steady.value ? holdingsOf(workspace, this.steady.value, suggestions) : new Map();
    });
    this.byQuestion = $derived(workspace.period ? holdingsIn(this.whole, workspace.period) : this.whole);
    this.findings = $derived(findingsOf(this.byQuestion));
    this.missed = $derived(missedPoints(workspace.shown, this.byQuestion));
    // The job is still idle for a moment after the groups have come.
    const isSuggesting = $derived(
      this.suggesting.status === 'running' || (this.suggesting.status === 'idle' && listed.size > 0),
    );
    this.settled = $derived(this.grouping.status === 'done' && !workspace.saving && !isSuggesting);
  }
}

const [getHoldings, setHoldings] = createContext<LiveHoldings>();
export { getHoldings };

/** Starts following the holdings. A screen calls it while it starts, and its parts then call `getHoldings`. */
export function followHoldings(): LiveHoldings {
  return setHoldings(new LiveHoldings(getWorkspace()));
}
