import { getWorkspace, type Workspace } from '../workspace.svelte';
import { obstacleTo, worthEncoding, writtenTexts, type Meanings } from '../../core/vectors';
import type { Question } from '../../core/gradebook';

import { encoder } from './state.svelte';
import { storeOf } from './store.svelte';

export interface LiveMeanings {
  /** Undefined until every text has its vector, and wherever words alone are used. The same texts keep one map. */
  readonly current: Meanings | undefined;
  /** Whether they are there, or on their way. */
  readonly expected: boolean;
}

const asked = new WeakSet<Workspace>();

/**
 * The texts' meanings, worked out in the background while the calling component lives. Have `texts` give undefined
 * until the result from words is on screen. Call it while a component starts.
 */
export function meaningsFor(texts: () => readonly string[] | undefined): LiveMeanings {
  const store = storeOf(getWorkspace().assessment.id);
  const given = $derived(encoder.on ? texts() : undefined);
  const wanted = $derived.by(() => {
    const distinct = [...new Set(given)];
    return distinct.length > 0 && !obstacleTo(distinct) ? distinct : undefined;
  });
  const current = $derived(wanted && store.meaningsOf(wanted));

  $effect(() => {
    if (current) encoder.used = true;
    if (current || !wanted || encoder.held) return;
    const stop = new AbortController();
    store.complete(wanted, { signal: stop.signal }).catch(() => {
      // The sidebar tells what holds it up, and lifting that runs this again.
    });
    return () => stop.abort();
  });

  return {
    get current() {
      return current;
    },
    get expected() {
      return current !== undefined || (wanted !== undefined && !encoder.held);
    },
  };
}

/**
 * The meanings of the open assessment's `writtenTexts`, where the reader and the scorer gain by them. The first screen to ask waits
 * until it is `shown`.
 */
export function meaningsOfAnswers(shown: () => boolean): LiveMeanings {
  const workspace = getWorkspace();
  // Compared as text, so that a new mark, which makes a new gradebook, costs nothing here.
  const edited = $derived(JSON.stringify(workspace.gradebook.questions));
  const questions: Question[] = $derived(JSON.parse(edited));
  const due = $derived(encoder.on && (asked.has(workspace) || shown()));
  const gradebook = $derived(workspace.arranged);
  const texts = $derived(due && worthEncoding(gradebook) ? writtenTexts({ ...gradebook, questions }) : undefined);

  $effect(() => {
    if (!due) return;
    asked.add(workspace);
    if (!questions.some(({ kind }) => kind === 'written')) encoder.obstacle = undefined;
    else if (!texts) encoder.obstacle = 'size';
    else encoder.obstacle = texts.length === 0 ? 'language' : obstacleTo(texts);
  });
  return meaningsFor(() => texts);
}
