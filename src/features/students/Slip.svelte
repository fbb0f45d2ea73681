<!-- What one student gets back: their own words, the points that those left out, and the teacher's comments. -->
<script lang="ts">
  import type { Slip } from '../../core/ideas';
  import { formatNumber } from '../../ui/format';
  import Quote from '../../ui/Quote.svelte';
  import { markLabel, questionLabel, questionNumber } from '../shared/labels';

  /** `name` tells the student from any namesake, and `title` is the quiz's. */
  const { slip, name, title }: { slip: Slip; name: string; title: string } = $props();
</script>

<article class="card stack" aria-label="Slip for {name}">
  <div class="row spread">
    <h3>{name}</h3>
    <p class="small muted">
      {title}
      {#if slip.outOf > 0}· {formatNumber(slip.points)} / {formatNumber(slip.outOf)}{slip.allMarked
          ? ''
          : ' so far'}{/if}
    </p>
  </div>
  {#each slip.items as { question, score, words, mistakes, leftOut, anyOf, comment, personal } (question.id)}
    <div class="stack item">
      <p class="small muted">
        {questionLabel(question)}
        {score === null ? '' : `(${markLabel({ score }, question)})`}
      </p>
      {#if words}<Quote text={words} />{/if}
      {#each mistakes as mistake, at (at)}<p><strong>Not right:</strong> <bdi>{mistake}</bdi></p>{/each}
      {#if leftOut.length > 0}
        <p><strong>{anyOf ? 'You could have added some of these:' : 'You left out:'}</strong></p>
        <ul>
          {#each leftOut as point, at (at)}<li dir="auto">{point}</li>{/each}
        </ul>
      {/if}
      {#if comment}<p class="comment" dir="auto">{comment}</p>{/if}
      {#if personal}<p class="comment"><strong>For you:</strong> <bdi>{personal}</bdi></p>{/if}
    </div>
  {/each}
  {#if slip.revisit.length > 0}
    <p class="small">
      <strong>{slip.items.length > 0 ? 'Also look' : 'Look'} again at:</strong>
      {slip.revisit.map(questionNumber).join(', ')}
    </p>
  {:else if slip.allRight}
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
  ul {
    padding-inline-start: var(--space-5);
  }
  strong {
    font-weight: 600;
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
