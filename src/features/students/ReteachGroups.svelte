<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import {
    isMissedPoint,
    questionsUnder,
    reteachGroups,
    sharedFindings,
    sharedMisses,
    toReteach,
    type Need,
    type StudentWork,
  } from '../../core/ideas';
  import { gated, type NameGate } from '../../core/privacy';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { seriesColour } from '../../ui/palette';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { namesOf } from '../shared/answers';
  import { MISSED_COLOUR } from '../shared/colours';
  import HiddenNames from '../shared/HiddenNames.svelte';
  import { labelOfQuestion } from '../shared/labels';
  import NoWrongIdeas from '../shared/NoWrongIdeas.svelte';

  const { work, names, gate }: { work: StudentWork[]; names: Map<string, string>; gate: NameGate } = $props();
  const holdings = getHoldings();
  const workspace = getWorkspace();
  /** The number of tables, or 0 for a group per idea. */
  let tables = $state(4);
  let shown = $state(12);

  const groups: { finding: Need; students: string[] }[] = $derived(
    tables > 0
      ? reteachGroups(work, tables)
      : toReteach(sharedFindings(holdings.findings, 'wrong'), sharedMisses(holdings.missed)).map((finding) => ({
          finding,
          students: finding.students,
        })),
  );
  const { content: titles, hidden } = $derived(
    gated(gate, (mask) =>
      groups.map(({ finding }) => (isMissedPoint(finding) ? 'Left out: ' : '') + mask(finding.name)),
    ),
  );

  function sourceOf(need: Need): { question: string; key: string; colour: string; questions: number } {
    if (isMissedPoint(need))
      return { question: need.question, key: need.point.id, colour: MISSED_COLOUR, questions: 1 };
    const [{ question, key, colour }] = need.cards;
    return { question, key, colour: seriesColour(colour), questions: questionsUnder(need.cards) };
  }

  const placed = $derived(new Set(groups.flatMap(({ students }) => students)));
  const others = $derived(work.map(({ student }) => student.id).filter((id) => !placed.has(id)));
</script>

{#snippet members(students: string[])}
  <p>{namesOf(names, students).join('; ')}</p>
{/snippet}

{#if groups.length === 0}
  <NoWrongIdeas />
{:else}
  <div class="row spread no-print">
    <select aria-label="How to group" bind:value={tables}>
      {#each [2, 3, 4, 5, 6] as count (count)}<option value={count}>
          Up to {count} groups, each student in one
        </option>{/each}
      <option value={0}>
        Everyone who holds each idea{holdings.missed.length > 0 ? ', or left out each point' : ''}
      </option>
    </select>
    <button onclick={() => print()}><Printer /> Print</button>
  </div>
  {#if hidden.length > 0}<HiddenNames {hidden} />{/if}
  <h1 class="print-only">
    Reteach groups: {workspace.assessment.title}{workspace.period ? ` (${workspace.period.name})` : ''}
  </h1>
  <ul class="plain columns">
    {#each groups.slice(0, shown) as { finding, students }, position (finding.key)}
      {const { question, key, colour, questions } = $derived(sourceOf(finding))}
      <li class="card stack" style:border-top-color={colour}>
        <h2><a href={workspace.link('question', question, key)}>{titles[position]}</a></h2>
        <p class="small muted clamp">
          {plural(students.length, 'student')} · {questions > 1
            ? `under ${plural(questions, 'question')}`
            : labelOfQuestion(workspace, question)}
        </p>
        {@render members(students)}
      </li>
    {/each}
    {#if others.length > 0}
      <li class="card stack">
        <h2>In none of these groups</h2>
        <p class="small muted">{plural(others.length, 'student')}</p>
        {@render members(others)}
      </li>
    {/if}
  </ul>
  <ShowMore total={groups.length} step={24} bind:shown />
{/if}

<style>
  ul {
    --column: 19rem;
  }
  li {
    --gap: var(--space-2);
    border-top-width: 4px;
  }
  h2 a {
    color: inherit;
    text-decoration: none;
  }
</style>
