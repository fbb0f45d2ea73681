<!-- A triangle of cells, one for each two items, under a row for each item. -->
<script lang="ts">
  import { max, range, scaleBand, scaleSqrt } from 'd3';
  import { shorten } from '../../ui/format';
  import { CHARACTER_WIDTH } from '../frame/text';
  import { COLUMN, countInWords, LEAST_LABEL, ROW, TIES, type Item, type Pair } from './pairs';

  const { items, pairs, width }: { items: Item[]; pairs: Pair[]; width: number } = $props();

  const KEY_WIDTH = 134;
  const labelOf = ({ number, name }: Item): string => `${number}. ${name}`;
  const cells = $derived(COLUMN * (items.length - 1));
  const longest = $derived(max(items.slice(1), (item) => Math.ceil(CHARACTER_WIDTH * (labelOf(item).length + 1))) ?? 0);
  const left = $derived(Math.min(width - cells, Math.max(LEAST_LABEL, longest)));
  const x = $derived(scaleBand(range(items.length - 1), [left, left + cells]));
  const strength = $derived(
    scaleSqrt([0, max(pairs, ({ both, expected }) => Math.abs(both - expected)) || 1], [0.2, 0.6]),
  );
  const bottom = $derived(ROW * items.length);
  // The first row has no cell, so its label may run on.
  const roomIn = (row: number): number => Math.floor((row === 0 ? width : left - 4) / CHARACTER_WIDTH);
</script>

{#each items as item, row (row)}
  <text y={ROW * row + 16} data-tip={labelOf(item)}>{shorten(labelOf(item), roomIn(row))}</text>
{/each}
{#each x.domain() as column (column)}
  <text x={(x(column) ?? 0) + COLUMN / 2} y={bottom + 13} text-anchor="middle" data-tip={labelOf(items[column])}>
    {items[column].number}
  </text>
{/each}
<text x={left - 4} y={bottom + 13} text-anchor="end" fill="var(--text-muted)">Together with idea</text>
{#each pairs as pair (`${pair.first} ${pair.second}`)}
  {const { sign, colour } = $derived(TIES[pair.tie ?? 'chance'])}
  <g
    transform="translate({x(pair.first)} {ROW * pair.second})"
    data-tip={`${labelOf(items[pair.first])}\n${labelOf(items[pair.second])}\n${countInWords(pair)}`}
  >
    <rect
      width={COLUMN - 2}
      height={ROW - 2}
      rx="3"
      fill={colour}
      fill-opacity={pair.tie ? strength(Math.abs(pair.both - pair.expected)).toFixed(2) : 0.15}
    />
    <text x={COLUMN / 2 - 1} y="16" text-anchor="middle">{sign}{pair.both}</text>
  </g>
{/each}
{#each Object.values(TIES) as { label, sign, colour }, place (label)}
  <g transform="translate({KEY_WIDTH * place} {bottom + 26})">
    <rect width="14" height="14" rx="3" fill={colour} fill-opacity={sign ? 0.5 : 0.15} />
    <text x="7" y="10" text-anchor="middle" font-size="9">{sign}</text>
    <text x="18" y="11" font-size="11" fill="var(--text-muted)">{label}</text>
  </g>
{/each}
