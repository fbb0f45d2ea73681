<!-- The marks given to one question, to look over and change. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Question } from '../../core/gradebook';
  import { markSteps, wasAccepted } from '../../core/scoring';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatNumber } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { Items } from './items.svelte';
  import Prompt from './Prompt.svelte';
  import ReviewRow, { type Given } from './ReviewRow.svelte';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const items = new Items(workspace, () => question);
  const PAGE = 50;
  let shown = $state(PAGE);
  let filter = $state('All');

  const given = $derived(
    [...items.all.values()].flatMap((equal) => {
      const scores = [...new Set(equal.flatMap(({ score }) => score ?? []))];
      return scores.map((score): Given => {
        const answers = equal.filter((answer) => answer.score === score);
        const accepted = answers.some((answer) => wasAccepted(answer, workspace.decisions));
        return { score, answers, accepted, uneven: scores.length > 1 };
      });
    }),
  );
  const filters = $derived(
    new Map([
      ['All', given],
      ['Accepted unread', given.filter(({ accepted }) => accepted)],
      ['Same answer, other mark', given.filter(({ uneven }) => uneven)],
      ...markSteps(workspace.answersTo(question.id), question.max).map((step): [string, Given[]] => [
        `${formatNumber(step)} / ${formatNumber(question.max)}`,
        given.filter(({ score }) => score === step),
      ]),
    ]),
  );
  const listed = $derived(filters.get(filter) ?? []);
</script>

<Prompt {question} />

{#if given.length === 0}
  <EmptyState title="No marks yet" level={3}>
    The marks for this question will be listed here.
    {#snippet actions()}<a class="button primary" href={workspace.link('marking', question.id)}>
        Start marking
      </a>{/snippet}
  </EmptyState>
{:else}
  <div class="row" role="group" aria-label="Show">
    {#each filters as [name, rows] (name)}
      {#if rows.length > 0 || name === filter}
        <button class="small" aria-pressed={name === filter} onclick={() => (filter = name)}>
          {name} ({formatNumber(sum(rows, ({ answers }) => answers.length))})
        </button>
      {/if}
    {/each}
  </div>
  {#if listed.length > 0}
    <ul class="card plain" aria-label="Marks given">
      {#each listed.slice(0, shown) as row (row.answers[0].student)}<ReviewRow {question} given={row} />{/each}
    </ul>
  {/if}
  <ShowMore total={listed.length} step={PAGE} bind:shown />
{/if}

<style>
  ul {
    padding: 0;
  }
</style>
