<!-- An answer's ticks in a line. -->
<script lang="ts">
  import { checklistOf, type Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { shorten } from '../../../ui/format';
  import { nameOf } from '../../shared/points/names';

  const {
    question,
    ticked,
    suggested = false,
  }: { question: Question; ticked: string[]; suggested?: boolean } = $props();
  const workspace = getWorkspace();
  const ideas = $derived(checklistOf(question).filter(({ id }) => ticked.includes(id)));
</script>

{#if ideas.length > 0}
  <ul class="row plain" aria-label={suggested ? 'Suggested ticks' : 'Ticks'}>
    {#each ideas as idea (idea.id)}
      {const name = $derived(nameOf(idea, workspace.decisions))}
      <li class={['badge', idea.wrong ? 'wrong' : 'right', { suggested }]} title={name} dir="auto">
        {idea.wrong ? '✗' : '✓'}
        {shorten(name, 40)}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --gap: var(--space-1);
  }
  .suggested {
    border-color: currentColor;
  }
</style>
