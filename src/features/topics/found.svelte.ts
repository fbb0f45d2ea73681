import { Job } from '../../app/job.svelte';
import type { Workspace } from '../../app/workspace.svelte';
import { decided } from '../../core/gradebook/decisions';
import { MARKS, QUESTION_EDITS } from '../../core/gradebook/edits';
import type { FoundTopics } from '../../core/topics/find';
import { TOPIC_COUNT } from '../../core/topics/labels';
import type { TermEntry } from '../../db/load';
import { topicWorkers } from './pool';

export function openEntry({ assessment, gradebook, decisions }: Workspace): TermEntry {
  return { assessment, gradebook, decisions };
}

/** Finds the groups while `wanted`, and again when marks change. Naming a group never reshuffles the others. */
export function findingTopics(workspace: Workspace, wanted = (): boolean => true): Job<object, FoundTopics> {
  const marks = $derived(decided(workspace.decisions, MARKS));
  const edits = $derived(decided(workspace.decisions, QUESTION_EDITS));
  const k = $derived(decided(workspace.decisions, TOPIC_COUNT).get('groups'));
  const readings = $derived(workspace.assessments.map(({ revision }) => revision).join());
  const isWanted = $derived(wanted());
  return new Job<object, FoundTopics>(
    () => (isWanted ? { marks, edits, k, readings } : undefined),
    (_, controls) => {
      const [open, count] = [openEntry(workspace), k];
      return workspace.remember('topics', () =>
        topicWorkers.run((api, onProgress) => api.findTopicsInClass(open, count, onProgress), controls),
      );
    },
  );
}
