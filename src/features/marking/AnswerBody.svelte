<!-- Whose answer is on show, its words, and what the teacher has said of it before. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Question } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber } from '../../ui/format';
  import Comments from './Comments.svelte';
  import type { Item } from './items.svelte';
  import { authorsOf } from '../shared/authors.svelte';

  interface Props extends Pick<Item, 'answers' | 'changed'> {
    question: Question;
    oncomment: () => void;
    /** The answer's words. */
    children: Snippet;
  }
  const { question, answers, changed, oncomment, children }: Props = $props();
  const workspace = getWorkspace();
</script>

<div class="stack answer">
  <div class="row spread">
    <p class="row small muted" aria-live="polite">
      {authorsOf(workspace, answers)}
      {#if answers.length > 1}<span class="badge accent"> Same answer: marked together </span>{/if}
    </p>
    <button class="quiet small" onclick={oncomment}>Comment <kbd>C</kbd></button>
  </div>
  <div class="stack words" aria-live="polite">
    {#if question.kind === 'marks'}
      <p class="muted">The file holds no text for this question, so there is nothing to suggest a mark from.</p>
    {:else}
      <div class="text">{@render children()}</div>
    {/if}
    {#each changed as { answer, mark } (answer.student)}
      <p class="callout caution small">
        <strong>Changed since you marked it.</strong>
        You gave {formatNumber(mark.score)} / {formatNumber(question.max)} to: <q dir="auto">{mark.text}</q>
      </p>
    {/each}
  </div>
  <Comments {answers} />
</div>

<style>
  .answer {
    --gap: var(--space-1);
    min-height: var(--answer-height, 9.5rem);
  }
  .words {
    --gap: var(--space-2);
  }
  .text {
    font-size: var(--answer-size, 1.1875rem);
  }
</style>
