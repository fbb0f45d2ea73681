<!-- In the sample class: leads to a question marked by points, to the unmarked exit ticket, and from there to its second period. -->
<script lang="ts">
  import { reportProblem } from '../../../state/problems';
  import { linkTo } from '../../../state/route.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { EXPLANATIONS, SECOND_PERIOD, TICKET } from './files';

  const workspace = getWorkspace();
  const { files } = $derived(workspace.reading.source);
  const next = $derived(workspace.assessments.at(1));
  let busy = $state(false);

  async function run(step: 'addSecondPeriod' | 'openTicket' | 'openExplanations'): Promise<void> {
    busy = true;
    await import('./sample').then((sample) => sample[step](workspace.schoolClass.id)).catch(reportProblem);
    busy = false;
  }
</script>

{#if workspace.schoolClass.invented && !files.includes(SECOND_PERIOD)}
  <p class="row small muted no-print">
    {#if files.includes(TICKET)}
      Judge a few of this period’s ideas first. Then see them found again in the next.
      <button class="small" disabled={busy} onclick={() => run('addSecondPeriod')}>Add the second period</button>
    {:else if files.includes(EXPLANATIONS)}
      This question has a mark scheme, and came with most of its answers ticked.
      <a class="button small" href={workspace.link('marking')}>Mark the rest by points</a>
    {:else}
      This class is invented.
      {#if next && workspace.assessment.id === workspace.assessments[0].id}
        <a class="button small" href={linkTo(next.id, 'overview')}>See the follow-up</a>
      {/if}
      <button class="small" disabled={busy} onclick={() => run('openTicket')}>Try an exit ticket</button>
      <button class="small" disabled={busy} onclick={() => run('openExplanations')}>Try a mark scheme</button>
    {/if}
  </p>
{/if}
