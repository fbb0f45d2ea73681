<!-- Shares from 0 to 1 as dots, each on a line that spans its interval. -->
<script lang="ts">
  import { scaleLinear } from 'd3';
  import type { Estimate } from '../core/statistics';
  import type { TableData } from '../ui/DataTable.svelte';
  import { percent } from '../ui/format';
  import Axis from './frame/Axis.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { fitted, widest } from './frame/text';

  interface Props {
    title: string;
    note?: string;
    /** What a row is, such as "Topic". */
    rowTitle: string;
    /** What the share is of. */
    label: string;
    rows: (Estimate & { name: string })[];
  }
  const { title, note, rowTitle, label, rows }: Props = $props();

  const ROW = 34;
  const names = $derived(rows.map(({ name }) => name));
  const bottom = $derived(ROW * rows.length + 6);

  const table = (): TableData => ({
    columns: [rowTitle, label, 'Likely from', 'Likely to'],
    rows: rows.map(({ name, share, low, high }) => [name, percent(share), percent(low), percent(high)]),
  });
</script>

<ChartFrame {title} {note} {table} height={bottom + 40}>
  {#snippet children(width)}
    {const room = $derived(widest(names, 0.4 * width))}
    {const x = $derived(scaleLinear([0, 1], [room + 16, width - 20]))}
    <Axis side="bottom" scale={x} across={[bottom, 0]} {label} format={percent} />
    {#each rows as { name, share, low, high }, row (row)}
      <g
        transform="translate(0 {ROW * row + 24})"
        data-tip={`${name}: ${percent(share)}\nLikely from ${percent(low)} to ${percent(high)}`}
      >
        <text dy="0.32em">{fitted(name, room)}</text>
        <line
          x1={x(low)}
          x2={x(high)}
          stroke="var(--accent)"
          stroke-opacity="0.4"
          stroke-width="6"
          stroke-linecap="round"
        />
        <circle cx={x(share)} r="5" fill="var(--accent)" />
        <text x={x(share)} y="-9" text-anchor="middle">{percent(share)}</text>
      </g>
    {/each}
  {/snippet}
</ChartFrame>
