import { Job } from './job.svelte';
import { startFromLast } from './last-result';
import type { Workspace } from './workspace.svelte';
import { decided, MARKS, QUESTION_EDITS, TOPIC_COUNT } from '../core/gradebook';
import type { FindOptions } from '../core/topics';
import type { TermEntry } from '../services/term';
import { meaningsFor } from './encoder/meanings.svelte';
import { topicWorkers } from '../workers/clients';
import { inParts, type Fetch } from '../workers/parts';
import type { ClassTopics } from '../services/topics';

/** The open quiz as the page has it, for a worker: its first part, and the means to fetch the rest. */
export function openEntry({ assessment, gradebook, decisions }: Workspace): [TermEntry, Fetch] {
  const [first, fetch] = inParts(gradebook);
  return [{ assessment, gradebook: first, decisions }, fetch];
}

export interface TopicSearch {
  /** The job with the best groups so far. */
  readonly job: Job<FindOptions, ClassTopics>;
  /** The groups to show. */
  readonly found: ClassTopics | undefined;
  /** What other groups rest on, where they came after the teacher had set to work. */
  readonly waiting: 'meaning' | 'changes' | undefined;
  /** From now on, the groups shown stay until `release` is called, or the teacher asks for another number of them. */
  hold: () => void;
  release: () => void;
}

interface SearchOptions {
  /** Whether there is any use for groups. */
  wanted?: () => boolean;
  /** Whether to look for new ones yet. Those stored last show meanwhile. */
  due?: () => boolean;
}

const cardsOf = (found?: ClassTopics): string =>
  JSON.stringify(found && [found.groups.map(({ questions }) => questions), [...found.suggestions]]);

/**
 * Finds the groups, first by words and then by meaning, and again when marks change. Naming a group never reshuffles
 * the others.
 */
export function findingTopics(
  workspace: Workspace,
  { wanted = () => true, due = () => true }: SearchOptions = {},
): TopicSearch {
  const marks = $derived(decided(workspace.decisions, MARKS));
  const edits = $derived(decided(workspace.decisions, QUESTION_EDITS));
  const arranged = $derived(workspace.arranged);
  const k = $derived(decided(workspace.decisions, TOPIC_COUNT).get('groups'));
  const readings = $derived(workspace.assessments.map(({ revision }) => revision).join());
  const isWanted = $derived(wanted());
  const isDue = $derived(isWanted && due());
  const request = $derived(isDue ? { marks, edits, arranged, readings, k } : undefined);

  function search(name: string, input: () => FindOptions | undefined): Job<FindOptions, ClassTopics> {
    const key = { assessmentId: workspace.assessment.id, name };
    const job = new Job(input, ({ k, meanings }, controls) => {
      const open = openEntry(workspace);
      return topicWorkers.run(
        (api, onProgress) => api.findTopicsInClass(key, ...open, { k, meanings }, onProgress),
        controls,
      );
    });
    $effect(() => {
      if (isWanted) startFromLast(job, key);
    });
    return job;
  }
  const byWords = search('topics', () => request);
  const meanings = meaningsFor(() => (isWanted ? byWords.result?.wordings : undefined));
  const byMeaning = search(
    'topics by meaning',
    () => request && meanings.current && { ...request, meanings: meanings.current },
  );
  const job = $derived(meanings.expected && byMeaning.result ? byMeaning : byWords);

  let held = $state.raw<{ found?: ClassTopics; job: typeof job; k: typeof k }>();
  const kept = $derived(held?.found && held.k === k ? held : undefined);
  const outrun = $derived(kept !== undefined && cardsOf(kept.found) !== cardsOf(job.result));
  return {
    get job() {
      return job;
    },
    get found() {
      return outrun ? kept?.found : job.result;
    },
    get waiting() {
      if (!outrun) return undefined;
      return job === byMeaning && kept?.job === byWords ? 'meaning' : 'changes';
    },
    hold: () => (held = kept ?? { found: job.result, job, k }),
    release: () => (held = undefined),
  };
}
