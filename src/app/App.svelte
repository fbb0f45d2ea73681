<script lang="ts">
  import { openAssessment } from '../db/load';
  import ImportDialogs from '../features/import/ImportDialogs.svelte';
  import StartScreen from '../features/start/StartScreen.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Notices from '../ui/Notices.svelte';
  import DropTarget from './DropTarget.svelte';
  import { describeProblem } from './problems';
  import { route } from './route.svelte';
  import Shell from './Shell.svelte';
  import UpdateOffer from './UpdateOffer.svelte';

  const current = $derived(route());
  const assessmentId = $derived(current.page === 'quiz' ? current.assessmentId : undefined);
</script>

{#snippet unavailable(title: string, reason: string)}
  <main class="unavailable">
    <EmptyState {title} level={1}>
      {reason}
      {#snippet actions()}<a class="button primary" href="#/">Go to the start</a>{/snippet}
    </EmptyState>
  </main>
{/snippet}

{#if assessmentId}
  {#key assessmentId}
    {#await openAssessment(assessmentId) then open}
      {#if open}
        <Shell {open} />
      {:else}
        {@render unavailable(
          'This quiz is not on this device',
          'Classes stay in the browser that they were opened in. Drop the file in again, or restore a backup.',
        )}
      {/if}
    {:catch error}
      {@render unavailable('This quiz could not be opened', describeProblem(error))}
    {/await}
  {/key}
{:else if current.page === 'settings'}
  <Lazy load={() => import('../features/settings/SettingsScreen.svelte')} />
{:else}
  <StartScreen />
{/if}

<UpdateOffer />
<DropTarget />
<ImportDialogs />
<Notices />

<style>
  .unavailable {
    padding: var(--space-7) var(--space-5);
  }
</style>
