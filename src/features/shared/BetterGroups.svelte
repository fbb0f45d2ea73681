<!-- Offers the groups that wait while the teacher's hand is among the cards. It floats, so that nothing moves. -->
<script lang="ts">
  import type { QuestionGroups } from '../../core/groups';
  import { getHoldings } from '../../state/holdings.svelte';

  /** Where the screen shows one question only, its id. */
  const { question }: { question?: string } = $props();
  const { steady, grouping } = getHoldings();
  const onScreen = (all: QuestionGroups[] = []): string =>
    JSON.stringify(all.filter((found) => (question ?? found.question) === found.question));
  const isWaiting = $derived(steady.value !== grouping.result && onScreen(steady.value) !== onScreen(grouping.result));
</script>

<div class="no-print" aria-live="polite">
  {#if isWaiting}
    <p class="card row">Better groups are ready <button class="small" onclick={() => steady.show()}>Show</button></p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    top: var(--space-2);
    left: 50%;
    z-index: 4;
    width: max-content;
    translate: -50%;
  }
  p {
    padding: var(--space-1) var(--space-3);
    box-shadow: var(--shadow);
  }
</style>
