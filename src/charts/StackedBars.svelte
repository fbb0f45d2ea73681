<script lang="ts" module>
  export interface Bar {
    label: string;
    /** One per series. */
    counts: number[];
    href?: string;
  }
</script>

<script lang="ts">
  import { cumsum, max, scaleLinear, sum } from 'd3';
  import type { TableData } from '../ui/DataTable.svelte';
  import { formatNumber } from '../ui/format';
  import { paper } from '../ui/paper.svelte';
  import Axis from './frame/Axis.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { legendOf, SWATCH, type Legend } from './frame/legend';
  import { fitted, textWidth, widest } from './frame/text';

  interface Props {
    title: string;
    note?: string;
    /** What a bar is, such as "Question". */
    barTitle: string;
    /** `ink` is the colour of the count on a bar, where black would not show. */
    series: { label: string; colour: string; ink?: string }[];
    bars: Bar[];
    /** Draws only the first so many bars, or the last if it is negative; the table has all. */
    most?: number;
  }
  const { title, note, barTitle, series, bars, most = 40 }: Props = $props();

  const ROW = 26;
  const drawn = $derived(paper.printing ? bars : most < 0 ? bars.slice(most) : bars.slice(0, most));
  const labels = $derived(drawn.map(({ label }) => label));
  const longest = $derived(max(drawn, ({ counts }) => sum(counts)) || 1);
  const used = $derived(series.filter((_, index) => drawn.some(({ counts }) => counts[index] > 0)));
  const legendIn = (width: number): Legend =>
    legendOf(
      used.map(({ label }) => label),
      width,
    );
  const topIn = (width: number): number => legendIn(width).height + 8;

  const table = (): TableData => ({
    columns: [barTitle, ...series.map(({ label }) => label)],
    rows: bars.map(({ label, counts }) => [label, ...counts]),
  });
</script>

<ChartFrame
  {title}
  {note}
  {table}
  height={(width) => topIn(width) + ROW * drawn.length + 40}
  interactive={bars.some(({ href }) => href)}
>
  {#snippet children(width)}
    {const room = $derived(widest(labels, 0.5 * width - 10))}
    {const left = $derived(room + 10)}
    {const right = $derived(Math.max(12, Math.ceil(textWidth(formatNumber(longest)) / 2)))}
    {const x = $derived(scaleLinear([0, longest], [left, width - right]))}
    {const top = $derived(topIn(width))}
    {#each legendIn(width).entries as entry, index (index)}
      <g transform="translate({entry.x} {entry.y})">
        <rect y="-5" width="14" height="10" rx="2" fill={used[index].colour} />
        <text x={SWATCH} dy="0.32em">{entry.text}</text>
      </g>
    {/each}
    <Axis
      side="bottom"
      scale={x}
      across={[top + ROW * drawn.length, top]}
      label="Students"
      ticks={x.ticks(5).filter(Number.isInteger)}
      format={formatNumber}
    />
    {#each drawn as { label, counts, href }, row (row)}
      {const ends = $derived(cumsum(counts))}
      <svelte:element
        this={href ? 'a' : 'g'}
        xmlns="http://www.w3.org/2000/svg"
        {href}
        transform="translate(0 {top + ROW * row})"
      >
        <text y="17" data-tip={label}>{fitted(label, room)}</text>
        {#each counts as count, index (index)}
          {#if count > 0}
            <rect
              x={x(ends[index] - count)}
              y="4"
              width={Math.max(1, x(count) - left - 1)}
              height={ROW - 8}
              rx="2"
              fill={series[index].colour}
              data-tip="{series[index].label}: {formatNumber(count)}"
            />
            {#if x(count) - left > 8 + textWidth(formatNumber(count), '11px')}
              <text
                font-size="11"
                pointer-events="none"
                x={x(ends[index] - count) + 5}
                y="17"
                fill={series[index].ink ?? '#000'}
              >
                {formatNumber(count)}
              </text>
            {/if}
          {/if}
        {/each}
      </svelte:element>
    {/each}
  {/snippet}
</ChartFrame>
