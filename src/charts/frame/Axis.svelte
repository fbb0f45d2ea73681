<!-- A labelled axis along the bottom or the left of a plot, with light grid lines. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3';
  import { widest } from './text';

  interface Props {
    side: 'bottom' | 'left';
    scale: ScaleContinuousNumeric<number, number>;
    /** The other scale's range: where the axis stands, and where its grid lines end. */
    across: number[];
    label: string;
    ticks?: number[];
    format?: (value: number) => string;
  }
  const { side, scale, across, label, ticks = scale.ticks(5), format = scale.tickFormat(5) }: Props = $props();
  const middle = $derived((scale.range()[0] + scale.range()[1]) / 2);
  // Where the numbers would run into each other, only every second or third grid line has one.
  const every = $derived(
    ticks.length > 1
      ? Math.ceil((widest(ticks.map((tick) => format(tick))) + 6) / Math.abs(scale(ticks[1]) - scale(ticks[0])))
      : 1,
  );
</script>

<g fill="var(--text-muted)" text-anchor="middle">
  {#each ticks as tick, position (tick)}
    {const at = $derived(scale(tick))}
    {#if side === 'bottom'}
      <line x1={at} x2={at} y1={across[0]} y2={across[1]} stroke="var(--line)" />
      {#if position % every === 0}<text x={at} y={across[0] + 16}>{format(tick)}</text>{/if}
    {:else}
      <line y1={at} y2={at} x1={across[0]} x2={across[1]} stroke="var(--line)" />
      <text x={across[0] - 6} y={at} dy="0.32em" text-anchor="end">{format(tick)}</text>
    {/if}
  {/each}
  {#if side === 'bottom'}
    <text x={middle} y={across[0] + 34}>{label}</text>
  {:else}
    <text transform="translate(12 {middle}) rotate(-90)">{label}</text>
  {/if}
</g>
