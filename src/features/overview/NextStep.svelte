<!-- The way on from a dropped file: accept what the questions' schemes suggest, or sort the answers. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { sum } from 'd3-array';
  import { cardsToSort, ownSuggestions, questionsToKey } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, plural } from '../../ui/format';
  import { notify } from '../../ui/notices.svelte';

  const workspace = getWorkspace();
  const holdings = getHoldings();
  const editor = new Editor();
  const cards = $derived(cardsToSort(holdings.whole).length);
  const keys = $derived(questionsToKey(workspace, holdings.whole).length);
  const suggested = $derived(
    sum(holdings.byQuestion.values(), (found) => new Set(found.cards.flatMap(ownSuggestions)).size),
  );

  function acceptAll(): void {
    const told = `Accepted the suggestions for ${plural(suggested, 'answer')}.`;
    editor.acceptAll();
    const step = workspace.lastStep;
    notify(told, { action: { label: 'Take back', run: () => workspace.lastStep === step && workspace.undo() } });
  }
</script>

{#if cards + keys > 0}
  <section class="callout accent row no-print" aria-label="Next step">
    <p>
      {#if suggested > 0}
        <strong>{plural(suggested, 'answer')} {suggested === 1 ? 'seems' : 'seem'} to show a known idea.</strong>
        Once accepted, they count on slides and slips.
      {:else if keys > 0}
        <strong>Find the wrong ideas.</strong>
        Pick a right answer for {plural(keys, 'question')}, then judge the groups one by one.
      {:else}
        <strong>{plural(cards, 'card')} to sort.</strong>
        {#if cards > 3}The likely wrong come first, so stop when you have enough.{/if}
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
  p {
    flex: 1 1 18rem;
  }
  a,
  button {
    min-height: 2.5rem;
    padding-inline: var(--space-4);
  }
</style>
