<!-- How many answers have each two ideas, and where that is more or fewer than chance would give. -->
<script lang="ts">
  import type { TableData } from '../ui/DataTable.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import PairCells from './pairs/PairCells.svelte';
  import { COLUMN, FOOT, LEAST_LABEL, ROW, TIES, type Item, type Pair } from './pairs/pairs';

  const { title, note, items, pairs }: { title: string; note?: string; items: Item[]; pairs: Pair[] } = $props();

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
  height={ROW * items.length + FOOT}
  minWidth={Math.max(390, LEAST_LABEL + COLUMN * (items.length - 1))}
>
  {#snippet children(width)}<PairCells {items} {pairs} {width} />{/snippet}
</ChartFrame>
