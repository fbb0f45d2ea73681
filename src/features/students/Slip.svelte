<!-- What one student gets back: their own words, and the comments on the ideas in them. -->
<script lang="ts">
  import { getWorkspace } from '../../app/workspace.svelte';
  import type { StudentWork } from '../../core/findings/students';
  import { formatNumber } from '../../ui/format';
  import Quote from '../../ui/Quote.svelte';
  import { wordsOf } from '../groups/findings.svelte';
  import { markLabel, questionLabel, questionNumber } from '../groups/labels';

  const { student, work, points, outOf }: StudentWork = $props();
  const workspace = getWorkspace();
  const commented = $derived(work.filter(({ card }) => card?.comment));
  const revisit = $derived(
    work.filter(({ question, answer, card }) => !card?.comment && answer.score !== null && answer.score < question.max),
  );
  const allMarked = $derived(work.every(({ answer }) => answer.score !== null || !wordsOf(answer)));
</script>

<article class="card stack" aria-label="Slip for {student.name}">
  <div class="row spread">
    <h3>{student.name}</h3>
    <p class="small muted">
      {workspace.assessment.title}
      {#if outOf > 0}· {formatNumber(points)} / {formatNumber(outOf)}{allMarked ? '' : ' so far'}{/if}
    </p>
  </div>
  {#each commented as { question, answer, card } (question.id)}
    <div class="stack item">
      <p class="small muted">
        {questionLabel(question)}
        {answer.score === null ? '' : `(${markLabel(answer, question)})`}
      </p>
      <Quote text={wordsOf(answer)} lines={4} />
      <p class="comment">{card?.comment}</p>
    </div>
  {/each}
  {#if revisit.length > 0}
    <p class="small">
      <strong>{commented.length > 0 ? 'Also look' : 'Look'} again at:</strong>
      {revisit.map(({ question }) => questionNumber(question)).join(', ')}
    </p>
  {:else if commented.length === 0 && outOf > 0}
    <p class="small">Full marks in everything marked.</p>
  {/if}
</article>

<style>
  article {
    --gap: var(--space-2);
    border-style: dashed;
    border-color: var(--line-strong);
  }
  .item {
    --gap: var(--space-1);
  }
  .comment {
    white-space: pre-line;
  }
  @media print {
    article {
      margin-top: -1px;
      border-radius: 0;
    }
  }
</style>
