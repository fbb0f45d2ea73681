<!-- Whose marks a change to points or full marks would alter, and whose would stay. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { answerKey, keyOf, sittingOf } from '../../../core/gradebook';
  import type { Effects, MarkEffect } from '../../../core/markscheme';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { compareNames, formatNumber, plural, shorten } from '../../../ui/format';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { authorsOf, namesHidden } from '../authors.svelte';

  const { effects }: { effects: Effects } = $props();
  const workspace = getWorkspace();
  const STEP = 40;
  const { changed, overruled, freed } = $derived(effects);
  const shown = $state({ changed: STEP, overruled: STEP });
  const hasSeveral = $derived(new Set([...changed, ...overruled].map(({ answer }) => answer.question)).size > 1);
  const up = $derived(changed.filter(({ from, to }) => to > from).length);
  const down = $derived(changed.length - up);
  const direction = $derived(
    up && down ? `change: ${formatNumber(up)} up and ${formatNumber(down)} down` : up ? 'go up' : 'go down',
  );

  function who({ answer, counts }: MarkEffect): string {
    const name = namesHidden() && answer.text ? `“${shorten(answer.text, 60)}”` : authorsOf(workspace, [answer]);
    const question = hasSeveral ? `, question ${workspace.questions.get(answer.question)?.number}` : '';
    return `${name}${question}${counts ? '' : ' (an attempt that does not count)'}`;
  }
</script>

{#snippet table(which: keyof typeof shown, headings: string[])}
  {const rows = $derived(sort(effects[which], (a, b) => compareNames(who(a), who(b))))}
  <table>
    <thead>
      <tr>
        <th>{namesHidden() ? 'Answer' : 'Student'}</th>{#each headings as heading (heading)}<th class="number">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, shown[which]) as row (keyOf(answerKey(row.answer), sittingOf(row.answer)))}
        <tr>
          <th scope="row"><bdi>{who(row)}</bdi></th>
          <td class="number">{formatNumber(row.from)}</td>
          <td class="number">{formatNumber(row.to)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <ShowMore total={rows.length} step={STEP} bind:shown={shown[which]} />
{/snippet}

{#if changed.length > 0}
  <h3>{plural(changed.length, 'mark')} would {direction}</h3>
  {@render table('changed', ['From', 'To'])}
{/if}
{#if overruled.length > 0}
  <h3>{plural(overruled.length, 'total')} that you or the file gave would stay</h3>
  {@render table('overruled', ['Stays', 'By points'])}
{/if}
{#if freed > 0}
  <p>With no point left, {plural(freed, 'mark')} given by points would stay, and count as your own.</p>
{/if}

<style>
  .number {
    width: 5.5rem;
  }
</style>
