<!-- How many answers have each two ideas, and where that is more or fewer than chance would give. -->
<script lang="ts">
  import { max, range, scaleBand, scaleSqrt } from 'd3';
  import type { TableData } from '../ui/DataTable.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { legendOf, SWATCH, type Legend } from './frame/legend';
  import { fitted, widest } from './frame/text';
  import { countInWords, TIES, type Item, type Pair } from './pairs/pairs';

  const { title, note, items, pairs }: { title: string; note?: string; items: Item[]; pairs: Pair[] } = $props();

  const ROW = 26;
  const LEAST_LABEL = 140;
  /** Room for the columns' numbers. */
  const FOOT = 26;
  const KEY = Object.values(TIES);

  const labelOf = ({ number, name }: Item): string => `${number}. ${name}`;
  const cellText = ({ tie, both }: Pair): string => `${TIES[tie ?? 'chance'].sign}${both}`;
  const keyIn = (width: number): Legend =>
    legendOf(
      KEY.map(({ label }) => label),
      width,
    );
  const columnWidth = $derived(Math.max(42, 8 + widest(pairs.map(cellText))));
  const cellsWidth = $derived(columnWidth * Math.max(0, items.length - 1));
  const longest = $derived(6 + widest(items.slice(1).map(labelOf)));
  const strength = $derived(
    scaleSqrt([0, max(pairs, ({ both, expected }) => Math.abs(both - expected)) || 1], [0.2, 0.6]),
  );
  const bottom = $derived(ROW * items.length);

  const table = (): TableData => ({
    columns: ['Idea', 'Other idea', 'Answers with both', 'By chance', 'Difference'],
    rows: pairs.map(({ first, second, both, expected, tie }) => [
      items[first].name,
      items[second].name,
      both,
      Math.round(expected),
      TIES[tie ?? 'chance'].label,
    ]),
  });
</script>

<ChartFrame
  {title}
  {note}
  {table}
  height={(width) => bottom + FOOT + keyIn(width).height}
  minWidth={LEAST_LABEL + cellsWidth}
>
  {#snippet children(width)}
    {const left = $derived(Math.min(width - cellsWidth, Math.max(LEAST_LABEL, longest)))}
    {const x = $derived(scaleBand(range(items.length - 1), [left, left + cellsWidth]))}
    {#each items as item, row (row)}
      <!-- The first row has no cell, so its label may run on. -->
      <text y={ROW * row + 16} data-tip={labelOf(item)}>{fitted(labelOf(item), row === 0 ? width : left - 6)}</text>
    {/each}
    {#each x.domain() as column (column)}
      <text
        x={(x(column) ?? 0) + columnWidth / 2}
        y={bottom + 13}
        text-anchor="middle"
        data-tip={labelOf(items[column])}
      >
        {items[column].number}
      </text>
    {/each}
    <text x={left - 4} y={bottom + 13} text-anchor="end" fill="var(--text-muted)">Together with idea</text>
    {#each pairs as pair (`${pair.first} ${pair.second}`)}
      {const { colour } = $derived(TIES[pair.tie ?? 'chance'])}
      <g
        transform="translate({x(pair.first)} {ROW * pair.second})"
        data-tip={`${labelOf(items[pair.first])}\n${labelOf(items[pair.second])}\n${countInWords(pair)}`}
      >
        <rect
          width={columnWidth - 2}
          height={ROW - 2}
          rx="3"
          fill={colour}
          fill-opacity={pair.tie ? strength(Math.abs(pair.both - pair.expected)) : 0.15}
        />
        <text x={columnWidth / 2 - 1} y="16" text-anchor="middle">{cellText(pair)}</text>
      </g>
    {/each}
    {#each keyIn(width).entries as entry, place (place)}
      {const { sign, colour } = KEY[place]}
      <g transform="translate({entry.x} {bottom + FOOT + entry.y})">
        <rect y="-7" width="14" height="14" rx="3" fill={colour} fill-opacity={sign ? 0.5 : 0.15} />
        <text x="7" y="3" text-anchor="middle" font-size="9">{sign}</text>
        <text x={SWATCH} dy="0.32em" fill="var(--text-muted)">{entry.text}</text>
      </g>
    {/each}
  {/snippet}
</ChartFrame>
