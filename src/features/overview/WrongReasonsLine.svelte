<script lang="ts">
  import { wrongReasonsIn } from '../../core/ideas';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { holderCount, questionNumber } from '../shared/labels';

  const workspace = getWorkspace();
  const holdings = getHoldings();
  const MOST = 3;
  const found = $derived(wrongReasonsIn(workspace.shown, holdings.byQuestion));
</script>

{#if found.length > 0}
  <p class="callout caution">
    <strong>Right choice, wrong reason.</strong>
    {#each found.slice(0, MOST) as { question: id, students, perhaps } (id)}
      {const question = $derived(workspace.questions.get(id))}
      {const counted = $derived(`${question && questionNumber(question)}: ${holderCount(students, perhaps)}`)}
      <span><a href={workspace.link('question', id)}>{counted}</a>.</span>
    {/each}
    {#if found.length > MOST}Also under {plural(found.length - MOST, 'other question')}.{/if}
  </p>
{/if}

<style>
  span {
    margin-inline-end: var(--space-2);
  }
</style>
