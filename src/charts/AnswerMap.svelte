<script lang="ts" module>
  export interface MapGroup {
    key: string;
    name: string;
    /** Its number on the card, which tells groups apart without colour. */
    number?: number;
    colour: string;
    /** Draws a line round it, where it shares its colour with other groups. */
    outlined?: boolean;
    /** A hollow dot is only suggested for its group. */
    points: { id: string; x: number; y: number; text: string; hollow?: boolean }[];
  }
</script>

<script lang="ts">
  import { brush, polygonHull, range, scaleLinear, select, sum, type D3BrushEvent, type ScaleLinear } from 'd3';
  import type { Attachment } from 'svelte/attachments';
  import type { TableData } from '../ui/DataTable.svelte';
  import { shorten } from '../ui/format';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { LABEL_WEIGHT, placeLabels, type Cloud } from './frame/labels';

  interface Props {
    title: string;
    groups: MapGroup[];
    selected: ReadonlySet<string>;
    /** The key of the group to bring forward. */
    focus?: string;
    onpick: (id: string) => void;
    onbrush: (ids: string[]) => void;
  }
  const { title, groups, selected, focus, onpick, onbrush }: Props = $props();

  type Scale = ScaleLinear<number, number>;
  const MOST_DOTS = 1500;
  const PADDING = 26;
  const AROUND = range(0, 2 * Math.PI, Math.PI / 6);
  const total = $derived(sum(groups, ({ points }) => points.length));
  const every = $derived(Math.ceil(total / MOST_DOTS));
  const radius = $derived(Math.max(2.2, Math.min(7, 55 / Math.sqrt(total))));
  const note = $derived(
    `${every > 1 ? `One answer in ${every} is drawn` : 'A dot is an answer'}; similar ones are close. Click or drag to select.`,
  );

  const brushing =
    (x: Scale, y: Scale, width: number, height: number): Attachment<SVGGElement> =>
    (element) => {
      const area = brush().extent([
        [0, 0],
        [width, height],
      ]);
      area.on('end', ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        if (!sourceEvent) return;
        const [[left, top], [right, bottom]] = (selection as number[][] | null) ?? [
          [0, 0],
          [0, 0],
        ];
        const inside = groups
          .flatMap(({ points }) => points)
          .filter((dot) => x(dot.x) > left && x(dot.x) < right && y(dot.y) > top && y(dot.y) < bottom);
        onbrush(inside.map(({ id }) => id));
        area.clear(select(element));
      });
      select(element).call(area);
    };

  const labelled = (x: Scale, y: Scale): Cloud[] =>
    groups.map(({ key, name, number, points }) => ({
      key,
      texts: number ? [...[30, 20, 12].map((length) => `${number}. ${shorten(name, length)}`), String(number)] : [],
      dots: points.map((dot) => ({ x: x(dot.x), y: y(dot.y) })),
    }));

  /** The hull of a small ring round each dot, so that it has an area even where the dots are in line. */
  function outlineOf(points: MapGroup['points'], x: Scale, y: Scale): string | undefined {
    const reach = radius + 2;
    const corners = points.flatMap((dot) =>
      AROUND.map((angle): [number, number] => [x(dot.x) + reach * Math.cos(angle), y(dot.y) + reach * Math.sin(angle)]),
    );
    return polygonHull(corners)?.join(' ');
  }

  const table = (): TableData => ({
    columns: ['Group', 'Answer'],
    rows: groups.flatMap(({ name, points }) =>
      points.map(({ text, hollow }) => [hollow ? `${name} (suggested)` : name, text]),
    ),
  });
</script>

<ChartFrame {title} {note} {table} height={(width) => Math.min(width, 400)}>
  {#snippet children(width, height)}
    {const x = $derived(scaleLinear([0, 1], [PADDING, width - PADDING]))}
    {const y = $derived(scaleLinear([0, 1], [PADDING + 8, height - PADDING]))}
    <rect {width} {height} rx="8" fill="var(--sunken)" />
    <g {@attach brushing(x, y, width, height)} />
    {#each groups as { key, colour, outlined, points } (key)}
      {const drawn = $derived(points.filter((_, position) => position % every === 0))}
      <g fill={colour} opacity={focus === undefined || focus === key ? 1 : 0.2}>
        {#if outlined}
          <polygon
            points={outlineOf(drawn, x, y)}
            fill-opacity="0.08"
            stroke={colour}
            stroke-opacity="0.5"
            pointer-events="none"
          />
        {/if}
        {#each drawn as dot (dot.id)}
          <!-- The lists beside the map do the same by keyboard. -->
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
          <circle
            class={{ selected: selected.has(dot.id) }}
            cx={x(dot.x)}
            cy={y(dot.y)}
            r={radius}
            fill-opacity={dot.hollow ? 0.15 : undefined}
            stroke={dot.hollow ? colour : 'var(--sunken)'}
            stroke-dasharray={dot.hollow ? '2 1.5' : undefined}
            data-tip={dot.text}
            onclick={() => onpick(dot.id)}
          />
        {/each}
      </g>
    {/each}
    <g
      stroke="var(--sunken)"
      stroke-width="3"
      paint-order="stroke"
      font-weight={LABEL_WEIGHT}
      text-anchor="middle"
      pointer-events="none"
    >
      {#each placeLabels(labelled(x, y), width, radius) as label (label.key)}
        <text x={label.x} y={label.y} opacity={focus === undefined || focus === label.key ? 1 : 0.3}>{label.text}</text>
      {/each}
    </g>
  {/snippet}
</ChartFrame>

<style>
  circle {
    stroke-width: 1;
    cursor: pointer;
  }
  .selected {
    stroke: var(--text);
    stroke-width: 2.5;
  }
</style>
