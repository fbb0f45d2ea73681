<!-- One question's answers, one at a time. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { pointsOf, type Question } from '../../core/gradebook';
  import DeskLayout from './DeskLayout.svelte';
  import PointsDesk from './points/PointsDesk.svelte';
  import { Queue } from './queue.svelte';
  import TotalsDesk from './TotalsDesk.svelte';

  const { question, waiting }: { question: Question; waiting: Map<string, number> } = $props();
  const queue = new Queue(getWorkspace(), () => question);
  const byPoints = $derived(pointsOf(question).length > 0);
</script>

<DeskLayout {question} tall={byPoints} busy={queue.adviser.busy}>
  {#if byPoints}
    <PointsDesk {question} {queue} {waiting} />
  {:else}
    <TotalsDesk {question} {queue} {waiting} />
  {/if}
</DeskLayout>
