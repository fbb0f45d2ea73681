<!-- The way on from a dropped file: accept what its schemes suggest, or sort. It follows the findings unless more wait on it. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { sum } from 'd3-array';
  import { cardsToSort, earnsPart, isPressing, ownSuggestions, questionsToKey } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, plural } from '../../ui/format';
  import { notify } from '../../ui/notices.svelte';

  const { below = false }: { below?: boolean } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const editor = new Editor();
  const cards = $derived(workspace.isOnPaper ? [] : cardsToSort(holdings.whole));
  const keys = $derived(questionsToKey(workspace, holdings.whole).length);
  const suggested = $derived(
    sum(
      holdings.byQuestion.values(),
      (found) => new Set(found.cards.flatMap((card) => (earnsPart(card) ? [] : ownSuggestions(card)))).size,
    ),
  );

  const pressing = $derived(cards.filter((card) => isPressing(workspace, card)).length);
  const leads = $derived(suggested + keys + pressing > 0);

  function acceptAll(): void {
    const told = `Accepted the suggestions for ${plural(suggested, 'answer')}.`;
    editor.acceptAll();
    const step = workspace.lastStep;
    notify(told, { action: { label: 'Take back', run: () => workspace.lastStep === step && workspace.undo() } });
  }
</script>

{#if below}
  {#if !leads && cards.length > 0}
    <p class="small muted no-print">
      An answer may be in the wrong group, or two groups may say the same.
      <a href={workspace.link('sort')}>Check {plural(cards.length, 'group')} in Sort</a>, if you have a minute.
    </p>
  {/if}
{:else if leads}
  <section class="callout accent row no-print" aria-label="Next step">
    <p>
      {#if suggested > 0}
        <strong>{plural(suggested, 'answer')} {suggested === 1 ? 'seems' : 'seem'} to show a known idea.</strong>
        Once accepted, {suggested === 1 ? 'it counts' : 'they count'} on slides and slips.
      {:else if keys > 0}
        <strong>Find the wrong ideas.</strong>
        Pick a right answer for {plural(keys, 'question')}, then judge the groups one by one.
      {:else}
        <strong>{plural(pressing, 'group')} to judge.</strong>
        {#if pressing > 3}Those that look wrong come first, so stop when you have enough.{/if}
      {/if}
    </p>
    {#if suggested > 0}
      <button class="primary" onclick={acceptAll}>
        {suggested === 1 ? 'Accept the suggestion' : `Accept all ${formatNumber(suggested)} suggestions`}
      </button>
    {/if}
    <a class={['button', { primary: suggested === 0 }]} href={workspace.link('sort')}><Layers /> Sort the answers</a>
  </section>
{/if}

<style>
  section {
    padding-block: var(--space-2);
  }
  section p {
    flex: 1 1 18rem;
  }
</style>
