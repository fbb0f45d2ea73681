<script lang="ts">
  import { leaningOf } from '../../core/ideas';
  import { followHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatNumber } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Meter from '../../ui/Meter.svelte';
  import PickRight from './PickRight.svelte';
  import PlaceSingle from './PlaceSingle.svelte';
  import { Session, setSession } from './session.svelte';
  import { pressShortcut } from './shortcuts';
  import SortCard from './SortCard.svelte';
  import SortEnd from './SortEnd.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  const session = setSession(new Session());
  const { step, done, left } = $derived(session);
  // The cards come in order, so none that follows this one is likely wrong either.
  const isPastTheWrong = $derived(step?.kind === 'card' && leaningOf(step.card).endsWith('right'));
  // The groups wait for the meaning of a typed model answer, and the first step for the suggestions.
  const isReading = $derived(
    holdings.grouping.status === 'idle' || (!step && holdings.suggesting.status === 'running'),
  );
</script>

<svelte:window onkeydown={pressShortcut} />

<div class="stack screen">
  <div class="row top">
    <h1>Sort</h1>
    <div class="row progress small muted">
      {#if left > 0 && !workspace.isOnPaper}
        <Meter share={done / (done + left)} />
        {formatNumber(left)} left{isPastTheWrong ? ', likely right: you can stop here' : ''}
      {/if}
      {#if session.waiting && isReading}<span class="late" role="status">Reading…</span>{/if}
    </div>
    <a class="button no-print" href={workspace.link('overview')}>Back to Overview</a>
  </div>
  <JobStatus job={holdings.grouping} label="Reading the answers" />
  {#if workspace.isOnPaper}
    <EmptyState title="There is nothing to sort">
      These answers are on paper, so you tick what each one shows as you read it.
      {#snippet actions()}<a class="button primary" href={workspace.link('papers')}>Go through the papers</a>{/snippet}
    </EmptyState>
  {:else if step?.kind === 'key'}
    <PickRight {step} />
  {:else if step?.kind === 'card'}
    <SortCard {step} />
  {:else if step?.kind === 'single'}
    <PlaceSingle {step} />
  {:else if step}
    <SortEnd />
  {/if}
</div>

<style>
  .screen {
    --gap: var(--space-4);
    max-width: 68rem;
  }
  .top {
    --gap: var(--space-4);
    flex-wrap: nowrap;
  }
  .progress {
    flex: 1;
    row-gap: 0;
  }
  /* A wait that ends within a blink never shows. */
  .late {
    animation: appear 0.4s step-end;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  a {
    flex: none;
  }
</style>
