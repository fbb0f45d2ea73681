import { Job } from '../../state/job.svelte';
import type { Workspace } from '../../state/workspace.svelte';
import type { Meanings } from '../../core/vectors';
import type { Answer, Gradebook, Question } from '../../core/gradebook';
import {
  roundOf,
  withoutAccepted,
  withPredictions,
  type Advice,
  type Prediction,
  type Proposal,
} from '../../core/scoring';
import { newId } from '../../db/ids';
import { coaches } from '../../workers/clients';
import { meaningsOfAnswers } from '../../state/encoder/meanings.svelte';
import { chosenScorer, type ChosenScorer } from './scorers/chosen';

const versions = new WeakMap<object, string>();

function versionOf(data: object): string {
  const version = versions.get(data) ?? newId();
  versions.set(data, version);
  return version;
}

function withoutMarks(gradebook: Gradebook, some: Answer[]): Gradebook {
  if (some.length === 0) return gradebook;
  const students = new Set(some.map(({ student }) => student));
  const answers = gradebook.answers.map((answer) =>
    answer.question === some[0].question && students.has(answer.student) ? { ...answer, score: null } : answer,
  );
  return { ...gradebook, answers };
}

/** Keeps one question's suggestions up with the marks, in the background. */
export class Adviser {
  /** False where the file holds no texts to judge. */
  readonly wanted: boolean;
  /** What suggests in place of the default scorer, if anything. */
  readonly method: ChosenScorer | undefined;
  readonly job: Job<{ gradebook: Gradebook; meanings: Meanings | undefined }, Advice>;
  readonly otherJob: Job<{ method: ChosenScorer; gradebook: Gradebook }, { name: string; predictions: Prediction[] }>;
  /** By key, the most useful first. */
  readonly proposals: Map<string, Proposal>;
  /** While set, nothing new is learnt: an answer that is half ticked is not worth a round for every key. */
  resting = $state(false);

  /** The `reopened` answers get suggestions as if they had no mark. */
  constructor(
    workspace: Workspace,
    question: () => Question,
    shown: () => string | undefined,
    reopened: () => Answer[] = () => [],
  ) {
    let latest: Gradebook | undefined;
    const evidence = $derived.by(() => {
      if (!this.resting || !latest)
        latest = withoutMarks(withoutAccepted(workspace.gradebook, workspace.decisions), reopened());
      return latest;
    });
    this.wanted = $derived(question().kind !== 'marks');
    this.method = $derived(chosenScorer(workspace.decisions, question().id));

    const meanings = meaningsOfAnswers(() => this.job.result !== undefined);

    this.job = new Job(
      () => (this.wanted ? { gradebook: evidence, meanings: meanings.current } : undefined),
      ({ gradebook, meanings }, controls) => {
        const { answers } = workspace.arranged;
        const version = `${versionOf(answers)} ${meanings && versionOf(meanings)}`;
        return coaches.run(async (coach) => {
          if (!(await coach.holds(version))) await coach.take(version, answers, meanings);
          return coach.advise(roundOf(gradebook, question().id, shown()));
        }, controls);
      },
      { queue: true },
    );
    this.otherJob = new Job(
      () => (this.wanted && this.method ? { method: this.method, gradebook: evidence } : undefined),
      async ({ method, gradebook }, controls) => {
        const predictions = await method.predict(gradebook, controls);
        return { name: method.name, predictions: predictions.filter((each) => each.question === question().id) };
      },
      { queue: true },
    );

    this.proposals = $derived.by(() => {
      const own = this.job.result?.proposals ?? [];
      const other = this.otherJob.result;
      const predictions = other && other.name === this.method?.name ? other.predictions : [];
      const { id, max } = question();
      const all = this.method ? withPredictions(own, predictions, workspace.answersTo(id), max) : own;
      return new Map(all.map((proposal) => [proposal.key, proposal]));
    });
  }

  /** Whether the latest marks are still being learnt from. */
  get busy(): boolean {
    return this.job.status === 'running' || this.otherJob.status === 'running';
  }
}
