<script lang="ts" module>
  export interface TableData {
    columns: string[];
    rows: (string | number)[][];
  }
</script>

<script lang="ts">
  import { formatNumber } from './format';
  import ShowMore from './ShowMore.svelte';

  const { label, columns, rows }: TableData & { label: string } = $props();
  let shown = $state(200);
  const isFigure = (cell: string | number | undefined): boolean => /^[-–\d.,%± ]+$/.test(String(cell));
  const figures = $derived(columns.map((_, column) => column > 0 && rows.every((row) => isFigure(row[column]))));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each columns as heading, column (column)}<th class={{ number: figures[column] }}>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, shown) as row, position (position)}
        <tr>
          {#each row as cell, column (column)}
            <td class={{ number: figures[column] }}>{typeof cell === 'number' ? formatNumber(cell) : cell}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ShowMore total={rows.length} step={200} bind:shown />
</div>

<style>
  @media screen {
    div {
      max-height: 28rem;
      overflow: auto;
    }
  }
  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
</style>
