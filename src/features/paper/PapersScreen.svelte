<script lang="ts">
  import { linkToNewPaper, routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Pile from './pile/Pile.svelte';

  // Addresses: papers, papers/STUDENT and papers/-/change.
  const workspace = getWorkspace();
</script>

{#if !workspace.isOnPaper}
  <EmptyState title="This quiz came from a file" level={1}>
    Its answers are marked under Marking.
    {#snippet actions()}
      <a class="button" href={linkToNewPaper(workspace.schoolClass.id)}>Add a quiz on paper</a>
      <a class="button primary" href={workspace.link('marking')}>Go to Marking</a>
    {/snippet}
  </EmptyState>
{:else if routeParams()[1] === 'change'}
  <Lazy load={() => import('./EditPaper.svelte')} />
{:else}
  <Pile />
{/if}
