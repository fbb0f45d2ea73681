<!-- The four ways in which a flag can meet a mark. Each cell opens to its answers. -->
<script lang="ts" module>
  import { ratio, type Confusion } from '../core/metrics';

  export interface Cell {
    key: keyof Confusion;
    name: string;
    wrong: boolean;
    flagged: boolean;
  }

  const CELLS: Cell[] = [
    { key: 'truePositives', name: 'Caught', wrong: true, flagged: true },
    { key: 'falseNegatives', name: 'Missed', wrong: true, flagged: false },
    { key: 'falsePositives', name: 'False alarms', wrong: false, flagged: true },
    { key: 'trueNegatives', name: 'Rightly passed', wrong: false, flagged: false },
  ];
</script>

<script lang="ts">
  import { scaleBand, sum } from 'd3';
  import type { TableData } from '../ui/DataTable.svelte';
  import { formatNumber, percent } from '../ui/format';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { LINE_HEIGHT, wrapped } from './frame/text';

  const { title, confusion, onopen }: { title: string; confusion: Confusion; onopen: (cell: Cell) => void } = $props();

  const [LEFT, TOP] = [56, 26];
  const rowName = (wrong: boolean): string => (wrong ? 'Wrong' : 'Right');
  const columnName = (flagged: boolean): string => (flagged ? 'Flagged' : 'Not flagged');
  const shareOfRow = ({ key, wrong }: Cell): number =>
    ratio(
      confusion[key],
      sum(CELLS, (cell) => (cell.wrong === wrong ? confusion[cell.key] : 0)),
    );
  const shareInWords = (cell: Cell): string =>
    `${percent(shareOfRow(cell))} of ${rowName(cell.wrong).toLowerCase()} answers`;

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onopen(cell);
  }

  const table = (): TableData => ({
    columns: ['Your mark', 'The method', 'Answers'],
    rows: CELLS.map(({ key, wrong, flagged }) => [rowName(wrong), columnName(flagged), confusion[key]]),
  });
</script>

<ChartFrame {title} note="The confusion matrix. Choose a cell to read its answers." {table} height={300} interactive>
  {#snippet children(width, height)}
    {const x = $derived(scaleBand([true, false], [LEFT, width - 4]).paddingInner(0.03))}
    {const y = $derived(scaleBand([true, false], [TOP, height - 24]).paddingInner(0.05))}
    <g fill="var(--text-muted)">
      {#each [true, false] as side (side)}
        <text x={(x(side) ?? 0) + x.bandwidth() / 2} y={TOP - 9} text-anchor="middle">{columnName(side)}</text>
        <text x={LEFT - 8} y={(y(side) ?? 0) + y.bandwidth() / 2} dy="0.32em" text-anchor="end">{rowName(side)}</text>
      {/each}
    </g>
    {#each CELLS as cell (cell.key)}
      {const [middle, centre] = $derived([y.bandwidth() / 2, x.bandwidth() / 2])}
      <g
        role="button"
        tabindex="0"
        transform="translate({x(cell.flagged)} {y(cell.wrong)})"
        text-anchor="middle"
        onclick={() => onopen(cell)}
        onkeydown={(event) => press(event, cell)}
      >
        <rect
          width={x.bandwidth()}
          height={y.bandwidth()}
          rx="6"
          fill={cell.wrong === cell.flagged ? 'var(--series-1)' : 'var(--series-0)'}
          fill-opacity={0.08 + 0.4 * shareOfRow(cell)}
        />
        <text x={centre} y={middle - 24} font-weight="600">{cell.name}</text>
        <text x={centre} y={middle + 8} font-size="26" font-weight="600">{formatNumber(confusion[cell.key])}</text>
        {#each wrapped(shareInWords(cell), x.bandwidth() - 8, 2) as line, position (position)}
          <text x={centre} y={middle + 30 + LINE_HEIGHT * position}>{line}</text>
        {/each}
      </g>
    {/each}
  {/snippet}
</ChartFrame>

<style>
  [role='button'] {
    cursor: pointer;
  }
  [role='button']:hover rect {
    stroke: var(--text-muted);
  }
</style>
