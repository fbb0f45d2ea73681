<!-- Lines over two linear axes: precision/recall and ROC curves, calibration, traces. -->
<script lang="ts">
  import { line, scaleLinear, type ScaleLinear } from 'd3';
  import type { TableData } from '../ui/DataTable.svelte';
  import { percent } from '../ui/format';
  import { dodged, MOST_DRAWN, strokeOf, thinned } from './curves/series';
  import type { CurvePoint, CurveSeries } from './curves/series';
  import Axis from './frame/Axis.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { legendOf, SWATCH } from './frame/legend';
  import { fitted, widest } from './frame/text';

  /** A share from 0 to 1, unless it says otherwise. */
  interface AxisSpec {
    label: string;
    domain?: number[];
    ticks?: number[];
    format?: (value: number) => string;
  }
  interface Props {
    title: string;
    note?: string;
    x: AxisSpec;
    y: AxisSpec;
    series: CurveSeries[];
    /** Lines that end in one place, as ROC curves do, cannot be told apart by labels at their ends. */
    labels?: 'legend' | 'ends';
    /** A ring, such as the threshold in use. */
    marker?: CurvePoint;
    /** Called while the pointer is pressed on the plot. Give keyboard users another way to do the same. */
    onpick?: (point: CurvePoint) => void;
    height?: number;
  }
  const { title, note, x, y, series, labels = 'legend', marker, onpick, height = 300 }: Props = $props();

  const MOST_TIPS = 40;
  const [top, bottom] = [10, 42];
  const formatX = $derived(x.format ?? percent);
  const formatY = $derived(y.format ?? percent);
  const drawn = $derived(series.filter(({ points }) => points.length > 0));
  const names = $derived(drawn.map(({ name }) => name));

  const numbersWidth = ({ domain = [0, 1], ticks, format = percent }: AxisSpec): number =>
    widest((ticks ?? scaleLinear().domain(domain).ticks(5)).map((tick) => format(tick)));
  const left = $derived(26 + numbersWidth(y));
  const right = $derived(Math.max(18, Math.ceil(numbersWidth(x) / 2)));

  const describe = (point: CurvePoint): string =>
    point.tip ?? `${x.label}: ${formatX(point.x)}\n${y.label}: ${formatY(point.y)}`;

  function pick(event: PointerEvent, across: ScaleLinear<number, number>, up: ScaleLinear<number, number>): void {
    if (event.buttons !== 1) return;
    const { left, top } =
      (event.currentTarget as SVGGElement).ownerSVGElement?.getBoundingClientRect() ?? new DOMRect();
    onpick?.({ x: across.invert(event.clientX - left), y: up.invert(event.clientY - top) });
  }

  const table = (): TableData => ({
    columns: ['Line', x.label, y.label],
    rows: drawn.flatMap(({ name, points }) =>
      thinned(points, MOST_TIPS).map((point) => [name, formatX(point.x), formatY(point.y)]),
    ),
  });
</script>

<ChartFrame {title} {note} {table} {height}>
  {#snippet children(width)}
    {const legend = $derived(legendOf(labels === 'legend' ? names : [], width))}
    {const labelRoom = $derived(labels === 'ends' ? widest(names, 0.35 * width) : 0)}
    {const plotTop = $derived(top + legend.height)}
    {const plotRight = $derived(width - right - labelRoom)}
    {const across = $derived(scaleLinear(x.domain ?? [0, 1], [left, plotRight]).clamp(true))}
    {const up = $derived(scaleLinear(y.domain ?? [0, 1], [height - bottom, plotTop]).clamp(true))}
    {const path = $derived(
      line<CurvePoint>(
        (point) => across(point.x),
        (point) => up(point.y),
      ),
    )}
    {const ends = $derived(
      dodged(
        drawn.map(({ points }) => up(points[points.length - 1].y)),
        height - bottom,
      ),
    )}
    <Axis side="bottom" scale={across} across={up.range()} label={x.label} ticks={x.ticks} format={formatX} />
    <Axis side="left" scale={up} across={across.range()} label={y.label} ticks={y.ticks} format={formatY} />

    <g
      role="presentation"
      class={{ pickable: onpick }}
      onpointerdown={(event) => pick(event, across, up)}
      onpointermove={(event) => pick(event, across, up)}
    >
      <rect
        x={left}
        y={plotTop}
        width={Math.max(0, plotRight - left)}
        height={height - bottom - plotTop}
        fill="transparent"
      />
      {#each drawn.toReversed() as curve (curve.name)}
        <path d={path(thinned(curve.points, MOST_DRAWN))} {...strokeOf(curve)} />
        {#each thinned(curve.points, MOST_TIPS) as point, position (position)}
          <circle
            cx={across(point.x)}
            cy={up(point.y)}
            r="3.5"
            fill={curve.look === 'dots' ? curve.colour : 'transparent'}
            stroke="transparent"
            stroke-width="6"
            data-tip={`${curve.name}\n${describe(point)}`}
          />
        {/each}
      {/each}
      {#if marker}
        <circle
          cx={across(marker.x)}
          cy={up(marker.y)}
          r="6"
          fill="var(--surface)"
          stroke="var(--text)"
          stroke-width="2.5"
          data-tip={describe(marker)}
        />
      {/if}
    </g>

    {#each drawn as curve, position (curve.name)}
      {#if labels === 'legend'}
        {const entry = $derived(legend.entries[position])}
        <g transform="translate({entry.x} {entry.y})" data-tip={curve.name}>
          <path d="M0 0h14" {...strokeOf(curve)} />
          <text x={SWATCH} dy="0.32em">{entry.text}</text>
        </g>
      {:else}
        {const last = $derived(curve.points[curve.points.length - 1])}
        <path d="M{plotRight + 5} {up(last.y)}L{plotRight + 14} {ends[position]}" stroke={curve.colour} />
        <text x={plotRight + 17} y={ends[position]} dy="0.32em" data-tip={curve.name}>
          {fitted(curve.name, labelRoom)}
        </text>
      {/if}
    {/each}
  {/snippet}
</ChartFrame>

<style>
  .pickable {
    cursor: crosshair;
    user-select: none;
  }
</style>
