<!-- How many held an idea before and after: in figures, and as two bars that need no colour. -->
<script lang="ts">
  import type { Tally } from '../../services/department/tally';
  import { formatNumber } from '../../ui/format';
  import { heldAfter } from './tables';

  const { tally, isTotal = false }: { tally?: Tally; isTotal?: boolean } = $props();

  const span = (sure: number, undecided: number): string =>
    undecided > 0 ? `${formatNumber(sure)}–${formatNumber(sure + undecided)}` : formatNumber(sure);
</script>

{#snippet bar(when: string, sure: number, undecided: number, outOf: number)}
  <div class={['bar', when]}>
    <div class="sure" style:width="{(100 * sure) / outOf}%"></div>
    {#if undecided > 0}<div class="undecided" style:width="{(100 * undecided) / outOf}%"></div>{/if}
  </div>
{/snippet}

<td class={{ total: isTotal }}>
  {#if tally}
    {const { outOf, before, perhapsBefore, retest } = $derived(tally)}
    <p class="figures">
      <span>{span(before, perhapsBefore)}</span>
      {#if retest}
        {const isUnread = $derived(retest.open > 0 && heldAfter(retest) + retest.fixed + retest.other === 0)}
        <span>→ <strong>{isUnread ? '?' : span(heldAfter(retest), retest.open)}</strong></span>
      {/if}
      <span class="muted">of {formatNumber(outOf)}</span>
    </p>
    {@render bar('before', before, perhapsBefore, outOf)}
    {#if retest}
      {@render bar('after', heldAfter(retest), retest.open, outOf)}
    {:else}
      <p class="muted">not retested</p>
    {/if}
  {:else}
    <span class="muted">–</span>
  {/if}
</td>

<style>
  td {
    padding: 0.3rem 0.35rem;
    vertical-align: top;
  }
  .total {
    border-inline: 1px solid var(--line-strong);
  }
  .figures {
    letter-spacing: -0.02em;
  }
  span {
    white-space: nowrap;
  }
  .muted {
    font-size: 0.85em;
  }
  .bar {
    display: flex;
    height: 6px;
    margin-top: 2px;
    background: var(--hover);
    color: var(--series-none);
    print-color-adjust: exact;
  }
  .after {
    color: var(--text);
  }
  .sure {
    background: currentColor;
  }
  .undecided {
    border: 1px dashed var(--text-muted);
  }
</style>
