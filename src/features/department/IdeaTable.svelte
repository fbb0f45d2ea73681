<script lang="ts">
  import { groups } from 'd3-array';
  import { linkTo } from '../../state/route.svelte';
  import { formatNumber, shorten } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { tallyAt, type Row, type Table } from './tables';
  import TallyCell from './TallyCell.svelte';

  const { columns, rows }: Table = $props();

  const STEP = 40;
  let shown = $state(STEP);
  const classes = $derived(groups(columns, ({ schoolClass }) => schoolClass));
  const hasPeriods = $derived(columns.some(({ schoolClass }) => schoolClass.periods.length > 1));
  const hasTotal = $derived(columns.length > 1);
  const headRows = $derived(hasPeriods ? 2 : 1);

  function outcomesOf({ total: { retest }, isPoint }: Row): string {
    if (!retest) return '';
    const s = retest.still === 1 ? 's' : '';
    const counts: [number, string][] = [
      [retest.fixed, 'fixed'],
      [retest.still, isPoint ? `still leave${s} it out` : `still hold${s} it`],
      [retest.new, 'new'],
      [retest.other, 'wrong another way'],
      [retest.open, 'to check'],
      [retest.absent, 'did not answer'],
    ];
    return counts.flatMap(([count, words]) => (count > 0 ? `${formatNumber(count)}\u00a0${words}` : [])).join(', ');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={classes.map(([{ name }]) => name).join(', ')} tabindex="0">
  <table style:--columns={columns.length}>
    <colgroup>
      <col />
      {#if hasTotal}<col class="total" />{/if}
      <col class="tally" span={columns.length} />
    </colgroup>
    <thead>
      <tr>
        <th scope="col" rowspan={headRows}>Wrong idea or missed point</th>
        {#if hasTotal}<th scope="col" rowspan={headRows} class="group">In all</th>{/if}
        {#each classes as [{ id, name, periods }, own] (id)}
          <th scope="col" class="group" colspan={own.length} rowspan={periods.length > 1 ? 1 : headRows}>{name}</th>
        {/each}
      </tr>
      {#if hasPeriods}
        <tr>
          {#each columns as { schoolClass, period }, at (at)}
            {#if schoolClass.periods.length > 1}<th scope="col">{schoolClass.periods[period]}</th>{/if}
          {/each}
        </tr>
      {/if}
    </thead>
    <tbody>
      {#each rows.slice(0, shown) as row (row.key)}
        {const { name, isPoint, origin } = $derived(row)}
        <tr>
          <th scope="row">
            {#if name === undefined}
              <em>An unnamed {isPoint ? 'point' : 'idea'} in</em> ‘{shorten(origin.text, 70)}’
              <a class="no-print" href={linkTo(origin.quiz, 'question', origin.question, origin.card ?? '')}>
                Name it in your words
              </a>
            {:else}
              {#if isPoint}<em>Left out:</em>{/if}
              <strong>{name}</strong>
            {/if}
            <p class="muted">{outcomesOf(row)}</p>
          </th>
          {#if hasTotal}<TallyCell tally={row.total} isTotal />{/if}
          {#each columns as column, at (at)}<TallyCell tally={tallyAt(row, column)} />{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<ShowMore total={rows.length} step={STEP} bind:shown />

<style>
  div {
    overflow-x: auto;
  }
  table {
    min-width: calc(14rem + 7rem * var(--columns));
    max-width: calc(26rem + 11rem * var(--columns));
    font-size: var(--text-small);
    line-height: 1.3;
    table-layout: fixed;
  }
  .total {
    width: 8.5rem;
  }
  .tally {
    width: min(9rem, 38rem / var(--columns));
  }
  th {
    padding: 0.3rem 0.35rem;
    vertical-align: top;
  }
  th:first-child:not(thead tr + tr th) {
    padding-left: 0;
  }
  thead th {
    border-color: var(--line-strong);
    font-size: inherit;
    vertical-align: bottom;
  }
  .group {
    color: var(--text);
  }
  .group,
  strong {
    font-weight: 600;
  }
  p {
    font-size: 0.85em;
  }
  @media print {
    table {
      min-width: 0;
      font-size: 8pt;
    }
    .total {
      width: 6.5rem;
    }
    .tally {
      width: min(9rem, 28rem / var(--columns));
    }
  }
</style>
