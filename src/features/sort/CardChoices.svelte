<!-- The cards that something can be put under. -->
<script lang="ts">
  import { quotesUnder, type Card } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { holderCount } from '../shared/labels';
  import Choices from './Choices.svelte';
  import { getSession } from './session.svelte';
  import Standing from './Standing.svelte';

  const { cards, proposed, onpick }: { cards: Card[]; proposed?: Card; onpick: (card: Card) => void } = $props();
  const workspace = getWorkspace();
  const session = getSession();
</script>

<Choices label="Ideas" items={cards} first={9} onpick={(card) => onpick(session.current(card))}>
  {#snippet children(card)}
    {const { name } = $derived(session.current(card))}
    {const quote = $derived(quotesUnder(name, workspace, card).at(0))}
    <span class="words" dir="auto">
      <strong>{name}</strong>
      <span class="small muted clamp">{holderCount(card.students, card.suggested)}{quote ? ` · “${quote}”` : ''}</span>
    </span>
    {#if card === proposed}<span class="badge accent">Closest</span>{/if}
    <Standing {card} />
  {/snippet}
</Choices>

<style>
  .words {
    --lines: 1;
    flex: 1;
    min-width: 0;
    white-space: normal;
  }
  strong {
    font-weight: 600;
  }
</style>
