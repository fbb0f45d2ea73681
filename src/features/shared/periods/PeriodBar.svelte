<!-- Picks the period that the screens show, and says what that does here. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Period } from '../../../core/gradebook';
  import { pickedPeriod, pickPeriod, screenNarrows } from '../../../state/shown.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { plural, shorten } from '../../../ui/format';
  import RenamePeriods from './RenamePeriods.svelte';

  /** More periods than this are picked from a list. */
  const MOST_BUTTONS = 7;
  const ALL = 'All periods';

  const workspace = getWorkspace();
  const { periods } = $derived(workspace);
  const picked = $derived(pickedPeriod(workspace.assessment.id, periods));
  const pick = (period?: Period): void => pickPeriod(workspace.assessment.id, period);
  let renaming = $state(false);
</script>

{#if screenNarrows()}
  <section class={['row bar no-print', { picked }]} aria-label="Periods">
    {#if periods.length > MOST_BUTTONS}
      <select
        aria-label="Period"
        value={picked ? periods.indexOf(picked) : -1}
        onchange={(event) => pick(periods[Number(event.currentTarget.value)])}
      >
        <option value={-1}>{ALL}</option>
        {#each periods as { name }, position (position)}<option value={position}>{shorten(name, 50)}</option>{/each}
      </select>
    {:else}
      <button class="small" aria-pressed={!picked} onclick={() => pick()}>{ALL}</button>
      {#each periods as period, position (position)}
        <button class="small" aria-pressed={period === picked} title={period.name} onclick={() => pick(period)}>
          {shorten(period.name, 24)}
        </button>
      {/each}
    {/if}
    <button
      class="quiet small icon"
      aria-label="Change the periods’ names"
      title="Change the periods’ names"
      onclick={() => (renaming = true)}
    >
      <Pencil />
    </button>
    <p class="small" aria-live="polite">
      {#if picked}
        <strong>Only {picked.name}: {plural(picked.students.size, 'student')}.</strong>
        Ideas and feedback are shared by all periods. Marks and moves apply to the answers in view.
      {/if}
    </p>
  </section>
{:else}
  <p class="bar small muted no-print">
    This screen covers all periods{picked ? `, though ${picked.name} is picked elsewhere` : ''}.
  </p>
{/if}

{#if renaming}<RenamePeriods onclose={() => (renaming = false)} />{/if}

<style>
  .bar {
    --gap: var(--space-1);
    margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-2)) var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }
  .picked {
    background: var(--accent-soft);
  }
  .picked [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  section p {
    flex: 1 1 auto;
  }
</style>
