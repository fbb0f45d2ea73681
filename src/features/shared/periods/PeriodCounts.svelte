<!-- An idea's students side by side: "P1: 11, P2: 5 (perhaps 2 more)". Nothing, unless all of several periods are shown. -->
<script lang="ts">
  import { countsByPeriod, type PeriodCount } from '../../../core/ideas';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber, plural, shorten } from '../../../ui/format';

  const { held, suggested }: { held: string[]; suggested: string[] } = $props();
  const workspace = getWorkspace();
  /** Of more periods than this, those where it is commonest are listed. */
  const MOST = 8;

  const all = $derived(workspace.period ? [] : countsByPeriod(workspace.periods, held, suggested));
  const commonest = $derived(all.toSorted((a, b) => b.held + b.suggested - a.held - a.suggested).slice(0, MOST));
  const counts = $derived(all.filter((count) => commonest.includes(count)));

  /** What stands before the count, the count, and what follows it. */
  function partsOf({ held, suggested }: PeriodCount): [string, number, string] {
    if (held === 0 && suggested > 0) return [': perhaps ', suggested, ''];
    return [': ', held, suggested > 0 ? ` (perhaps ${formatNumber(suggested)} more)` : ''];
  }
</script>

{#if counts.length > 0}
  <p class="small muted">
    {#each counts as count, at (at)}
      {const [before, number, after] = $derived(partsOf(count))}
      {at > 0 ? ', ' : ''}<span><bdi>{shorten(count.name, 24)}</bdi>{before}<b>{formatNumber(number)}</b>{after}</span>
    {/each}{all.length > MOST ? `, and ${plural(all.length - MOST, 'other period')}` : ''}
  </p>
{/if}

<style>
  span {
    white-space: nowrap;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
</style>
