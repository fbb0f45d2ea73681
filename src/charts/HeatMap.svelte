<script lang="ts">
  import { range, scaleBand } from 'd3';
  import type { TableData } from '../ui/DataTable.svelte';
  import { percent, shorten } from '../ui/format';
  import ShowMore from '../ui/ShowMore.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { CHARACTER_WIDTH } from './frame/text';

  interface Props {
    title: string;
    note?: string;
    /** What the rows are, such as "Student". */
    rowTitle: string;
    rows: string[];
    columns: string[];
    /** By row, then column: from 0 to 1, or null where nothing is known. */
    values: (number | null)[][];
    /** A cell's text. */
    format?: (value: number, row: number, column: number) => string;
    colour?: string;
  }
  const { title, note, rowTitle, rows, columns, values, format = percent, colour = 'var(--accent)' }: Props = $props();

  const ROW_HEIGHT = 22;
  const HEAD_HEIGHT = 40;
  let shown = $state(100);

  const drawn = $derived(rows.slice(0, shown));
  const labelWidth = $derived(Math.min(220, 14 + CHARACTER_WIDTH * Math.max(8, ...drawn.map((row) => row.length))));
  const cellText = (row: number, column: number): string => {
    const value = values[row][column];
    return value === null ? '–' : format(value, row, column);
  };

  /** Breaks a heading over two lines, at a space where there is one. */
  function twoLines(heading: string, width: number): string[] {
    const fits = Math.floor(width / CHARACTER_WIDTH);
    const space = heading.lastIndexOf(' ', fits);
    if (heading.length <= fits || space < 1) return ['', shorten(heading, fits)];
    return [heading.slice(0, space), shorten(heading.slice(space + 1), fits)];
  }

  const table = (): TableData => ({
    columns: [rowTitle, ...columns],
    rows: rows.map((name, row) => [name, ...columns.map((_, column) => cellText(row, column))]),
  });
</script>

<div class="stack">
  <ChartFrame
    {title}
    {note}
    {table}
    height={HEAD_HEIGHT + ROW_HEIGHT * drawn.length}
    minWidth={labelWidth + 64 * columns.length}
    maxHeight={520}
  >
    {#snippet children(width)}
      {const x = $derived(
        scaleBand(range(columns.length), [labelWidth, Math.min(width, labelWidth + 200 * columns.length)]),
      )}
      <text x={labelWidth - 8} y={HEAD_HEIGHT - 8} text-anchor="end" fill="var(--text-muted)">{rowTitle}</text>
      {#each columns as heading, column (column)}
        {#each twoLines(heading, x.bandwidth()) as line, position (position)}
          <text x={(x(column) ?? 0) + x.bandwidth() / 2} y={17 + 15 * position} text-anchor="middle" data-tip={heading}>
            {line}
          </text>
        {/each}
      {/each}
      {#each drawn as name, row (row)}
        <g transform="translate(0 {HEAD_HEIGHT + ROW_HEIGHT * row})">
          <text x={labelWidth - 8} y="14" text-anchor="end" data-tip={name}>{shorten(name, 32)}</text>
          {#each columns as heading, column (column)}
            {const value = $derived(values[row][column])}
            <g transform="translate({x(column)} 0)" data-tip={`${name}\n${heading}: ${cellText(row, column)}`}>
              <rect
                width={x.bandwidth() - 2}
                height={ROW_HEIGHT - 2}
                rx="3"
                fill={colour}
                fill-opacity={value === null ? 0 : 0.05 + 0.6 * value}
              />
              <text x={x.bandwidth() / 2} y="14" text-anchor="middle">{cellText(row, column)}</text>
            </g>
          {/each}
        </g>
      {/each}
    {/snippet}
  </ChartFrame>
  <ShowMore total={rows.length} step={200} bind:shown />
</div>
