<!-- The students who sat the quiz more than once, and the choice of which sitting counts. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { plural } from '../../ui/format';
  import { notify } from '../../ui/notices.svelte';
  import { countBy, holdsForAll, RULES, sittingBy, type Rule } from '../shared/arrange/rules';
  import type { SittingWork } from '../shared/arrange/sittings';
  import SittingsTable from './SittingsTable.svelte';
  import StudentList from './StudentList.svelte';

  interface Props {
    /** In the order of the list. */
    several: Map<string, SittingWork[]>;
    names: ReadonlyMap<string, string>;
  }
  const { several, names }: Props = $props();
  const workspace = getWorkspace();
  const entries = $derived(
    [...several].map(([id, sittings]) => {
      const counted = sittings.findIndex(({ counts }) => counts);
      // The one that counted may have had only questions that are now removed.
      return { id, sittings, note: counted < 0 ? 'none' : `attempt ${counted + 1}` };
    }),
  );

  function countForAll(rule: Rule): void {
    const picks = [...several.values()].map((sittings) => sittingBy(rule, sittings));
    const changed = picks.filter((sitting) => sitting && !sitting.counts).length;
    const untold = picks.filter((sitting) => !sitting).length;
    const { numbered: filed, gradebook, decisions } = workspace;
    const changes = countBy(rule, { filed, gradebook, decisions, several });
    if (changes.length > 0) workspace.decide(`Count ${rule} attempts`, changes);
    const done = changed > 0 ? `Another attempt now counts for ${plural(changed, 'student')}.` : 'Nothing changed.';
    const left = ` For ${plural(untold, 'student')}, the best cannot be told until more of their answers are marked.`;
    notify(untold > 0 ? done + left : done);
  }
</script>

{#if several.size === 0}
  <EmptyState title="Nobody has more than one attempt">
    When a student sits this quiz again, or you merge two students, their attempts stand side by side here.
  </EmptyState>
{:else}
  <div class="row no-print" role="group" aria-labelledby="count-for-all">
    <span id="count-for-all">For every student, count</span>
    {#each RULES as rule (rule)}
      <button aria-pressed={holdsForAll(rule, several)} onclick={() => countForAll(rule)}>The {rule}</button>
    {/each}
  </div>
  <StudentList tab="sittings" {entries} {names}>
    {#snippet detail({ id, sittings })}
      <div class="stack">
        <div>
          <h2>{names.get(id)}</h2>
          <p class="muted">
            Findings, slips and exports use the attempt that counts. Each keeps its own marks and ideas.
          </p>
        </div>
        {#key id}<SittingsTable student={id} {sittings} {names} />{/key}
      </div>
    {/snippet}
  </StudentList>
{/if}
