<script lang="ts">
  import { max, range, scaleBand, type ScaleBand } from 'd3';
  import { untrack } from 'svelte';
  import type { TableData } from '../ui/DataTable.svelte';
  import { percent } from '../ui/format';
  import ShowMore from '../ui/ShowMore.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { fitted, LINE_HEIGHT, widest, wrapped } from './frame/text';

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
  const MOST_LINES = 5;
  const WIDEST = { label: 260, word: 120, column: 200 };
  const FIRST_CELLS = 900;
  let shown = $state(untrack(() => Math.min(100, Math.ceil(FIRST_CELLS / columns.length))));

  const drawn = $derived(rows.slice(0, shown));
  // On a phone, the labels must leave some cells in view.
  let available = $state(Infinity);
  const labelRoom = $derived(
    widest([rowTitle, ...drawn], Math.min(WIDEST.label, Math.max(WIDEST.word, available / 2))),
  );
  const labelWidth = $derived(12 + labelRoom);
  const columnWidth = $derived(Math.max(64, 8 + widest(columns.join(' ').split(/\s+/), WIDEST.word)));
  const cellText = (row: number, column: number): string => {
    const value = values[row][column];
    return value === null ? '–' : format(value, row, column);
  };

  const bands = (width: number): ScaleBand<number> =>
    scaleBand(range(columns.length), [labelWidth, Math.min(width, labelWidth + WIDEST.column * columns.length)]);
  const headings = (width: number): string[][] => {
    const room = bands(width).bandwidth() - 6;
    return columns.map((heading) => wrapped(heading, room, MOST_LINES));
  };
  const headHeight = (width: number): number => 10 + LINE_HEIGHT * (max(headings(width), ({ length }) => length) ?? 1);

  const table = (): TableData => ({
    columns: [rowTitle, ...columns],
    rows: rows.map((name, row) => [name, ...columns.map((_, column) => cellText(row, column))]),
  });
</script>

<div class="stack" bind:clientWidth={available}>
  <ChartFrame
    {title}
    {note}
    {table}
    height={(width) => headHeight(width) + ROW_HEIGHT * drawn.length}
    minWidth={labelWidth + columnWidth * columns.length}
    maxHeight={520}
  >
    {#snippet children(width)}
      {const x = $derived(bands(width))}
      {const top = $derived(headHeight(width))}
      <text x={labelWidth - 8} y={top - 8} text-anchor="end" fill="var(--text-muted)">{rowTitle}</text>
      {#each headings(width) as lines, column (column)}
        {#each lines as line, position (position)}
          <text
            x={(x(column) ?? 0) + x.bandwidth() / 2}
            y={top - 8 - LINE_HEIGHT * (lines.length - 1 - position)}
            text-anchor="middle"
            data-tip={columns[column]}
          >
            {line}
          </text>
        {/each}
      {/each}
      {#each drawn as name, row (row)}
        <g transform="translate(0 {top + ROW_HEIGHT * row})">
          <text x={labelWidth - 8} y="14" text-anchor="end" data-tip={name}>{fitted(name, labelRoom)}</text>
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
