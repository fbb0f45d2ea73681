import { SvelteMap } from 'svelte/reactivity';
import { Job } from '../../state/job.svelte';
import { live } from '../../state/live.svelte';
import type { Workspace } from '../../state/workspace.svelte';
import { DEFAULT_EMBEDDING, type Meanings } from '../../core/vectors';
import { quickSettings, shortfallOf, summaryOf, type Setting, type Study, type Summary } from '../../core/evaluation';
import type { EmbeddingName, Gradebook } from '../../core/gradebook';
import { wasAccepted, withoutAccepted } from '../../core/scoring';
import { worthEncoding } from '../../core/vectors';
import { DEFAULT_K } from '../../core/sampler';
import { availableEmbeddings, type AvailableEmbedding } from '../../state/vectors/embed';
import { meaningsOfAnswers } from '../../state/encoder/meanings.svelte';
import { methodChoice } from '../../state/methods/choice';
import { evaluators } from '../../workers/clients';
import { inParts } from '../../workers/parts';
import { runPlan, stampOf, type KeptRepeat, type Plan } from './run';
import { settingOf } from '../../state/methods/settings';

export interface Evaluation {
  preparing: Job<Gradebook, Study>;
  running: Job<Plan, void>;
  readonly embeddings: AvailableEmbedding[];
  /** The class's embedding and K, or the default embedding where the class's is not on this device. */
  readonly embedding: EmbeddingName;
  readonly k: number;
  /** What suggests the class's marks. */
  readonly inUse: Setting;
  /** Each method once, with the class's embedding and K. */
  readonly quick: Setting[];
  /** How many marks are left out for being accepted suggestions. */
  readonly accepted: number;
  /** Over the repeats finished so far. */
  summary(setting: Setting): Summary | undefined;
  probabilities(setting: Setting): Float64Array | undefined;
}

/** Cross-validates every method on the open assessment while `active`. Call it while a component starts. */
export function evaluationOf(workspace: Workspace, active: () => boolean): Evaluation {
  const available = live(availableEmbeddings);
  const choice = $derived(methodChoice(workspace.decisions));
  const embeddings = $derived(available.current ?? []);
  const embedding = $derived(embeddings.find((one) => one.choice === choice.embedding)?.choice ?? DEFAULT_EMBEDDING);
  const k = $derived(choice.k ?? DEFAULT_K);
  const quick = $derived(quickSettings(embedding, k));

  const accepted = $derived(workspace.gradebook.answers.filter((answer) => wasAccepted(answer, workspace.decisions)));
  const preparing = new Job(
    () => withoutAccepted(workspace.gradebook, workspace.decisions),
    (gradebook, controls) => evaluators.run((api) => api.studyOf(...inParts(gradebook)), controls),
    { queue: true },
  );

  let meanings = $state.raw<Meanings>();
  const plan = $derived.by((): Plan | undefined => {
    const study = preparing.result;
    if (!study || shortfallOf(study.size) || embeddings.length === 0) return undefined;
    return { assessmentId: workspace.assessment.id, study: { ...study, meanings }, embeddings, quick };
  });
  const results = new SvelteMap<string, KeptRepeat[]>();
  const running = new Job(
    () => (active() ? plan : undefined),
    (started, controls) => {
      const keep = (setting: Setting, repeat: number, result: KeptRepeat): void => {
        const stamp = stampOf(started, setting);
        const known = results.get(stamp) ?? [];
        if (!known[repeat]) results.set(stamp, Object.assign(known.slice(), { [repeat]: result }));
      };
      return runPlan(started, keep, controls);
    },
  );
  // The default scorer's results from words stand until those with meanings come.
  const repeatsOf = (setting: Setting): KeptRepeat[] | undefined =>
    plan &&
    (results.get(stampOf(plan, setting)) ??
      results.get(stampOf({ ...plan, study: { ...plan.study, meanings: undefined } }, setting)));

  const encode = $derived(worthEncoding(workspace.arranged));
  const encoded = meaningsOfAnswers(() => encode && results.size >= quick.length);
  $effect(() => {
    // New meanings start the run again, which must not undo a Cancel.
    if (running.status !== 'cancelled') meanings = encode ? encoded.current : undefined;
  });

  return {
    preparing,
    running,
    get embeddings() {
      return embeddings;
    },
    get embedding() {
      return embedding;
    },
    get k() {
      return k;
    },
    get inUse() {
      return settingOf({ method: choice.method, embedding, k });
    },
    get quick() {
      return quick;
    },
    get accepted() {
      return accepted.length;
    },
    summary(setting) {
      const folds = repeatsOf(setting)?.flatMap((repeat) => repeat.folds);
      return folds && summaryOf(folds);
    },
    probabilities: (setting) => repeatsOf(setting)?.[0]?.probabilities,
  };
}
