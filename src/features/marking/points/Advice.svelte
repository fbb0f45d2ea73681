<!-- How sure the suggested ticks are, and what another scorer or an equal answer would give in their place. -->
<script lang="ts">
  import type { Question } from '../../../core/gradebook';
  import { formatNumber, plural } from '../../../ui/format';
  import type { Queue } from '../queue.svelte';
  import Sureness from '../Sureness.svelte';
  import type { Pile } from './pile.svelte';
  import type { Sheet } from './sheet.svelte';
  import { ticksBehind, ticksSuggested } from './ticks';

  const { question, queue, pile, sheet }: { question: Question; queue: Queue; pile: Pile; sheet: Sheet } = $props();
  const { proposal } = $derived(sheet);
  const count = $derived(proposal ? ticksSuggested(proposal).length : 0);
  const agrees = $derived(proposal && ticksBehind(question, [], proposal) !== undefined);
  const verdict = $derived(proposal?.heldBack ? undefined : proposal);
  const outOf = (score: number): string => `${formatNumber(score)} / ${formatNumber(question.max)}`;
</script>

<div class="row small advice" role="status" aria-label="Suggestion">
  {#if queue.drawn}
    <p class="muted">The suggested ticks stay hidden until you have marked.</p>
  {:else if proposal?.ticks}
    <p class="muted">
      {count > 0 ? `${plural(count, 'tick')} suggested, dashed until you save.` : 'No tick is suggested.'}
    </p>
    {#if verdict && agrees}<Sureness proposal={verdict} />{/if}
  {:else if !verdict && sheet.total === undefined}
    <p class="muted">No ticks are suggested{queue.adviser.busy ? ' yet' : ' for this one'}.</p>
  {/if}
  {#if verdict && !agrees && (verdict.score > 0 || proposal?.ticks)}
    <button class="small suggested" onclick={() => pile.change(() => sheet.type(String(verdict.score)))}>
      {verdict.basis === 'equal' ? 'The same answer was given' : 'Reteach suggests'}
      {outOf(verdict.score)}: give that
    </button>
  {/if}
</div>

<style>
  .advice {
    min-height: 1.75rem;
  }
</style>
