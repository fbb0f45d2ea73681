<script lang="ts">
  import ImportDialogs from '../features/shared/import/ImportDialogs.svelte';
  import StartScreen from '../features/start/StartScreen.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Notices from '../ui/Notices.svelte';
  import Paper from '../ui/Paper.svelte';
  import { groupers } from '../workers/clients';
  import { retireIdleWorkers } from '../workers/pool';
  import BackupProgress from './BackupProgress.svelte';
  import DropTarget from './DropTarget.svelte';
  import { keptFile } from '../state/kept-file.svelte';
  import { openQuiz } from '../state/open-quiz';
  import { describeProblem } from '../state/problems';
  import { route } from '../state/route.svelte';
  import { SCREENS } from './screens';
  import Shell from './Shell.svelte';
  import UpdateOffer from './UpdateOffer.svelte';

  const current = $derived(route());
  const assessmentId = $derived(current.page === 'quiz' ? current.assessmentId : undefined);

  const screen = $derived(current.page === 'quiz' ? `${current.assessmentId} ${current.screen}` : current.page);
  $effect(() => {
    void screen;
    return retireIdleWorkers;
  });

  // Every quiz needs these. Whatever fails here fails again, with a message, when it is really needed.
  const loadOverview = (): void => void SCREENS[0].load().catch(() => undefined);
  groupers.warm();
  if (route().page === 'quiz') loadOverview();
  keptFile.start();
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
    {#await openQuiz(assessmentId) then open}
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
{:else if current.page === 'bank'}
  <Lazy load={() => import('../features/bank/BankScreen.svelte')} />
{:else if current.page === 'department'}
  <Lazy load={() => import('../features/department/DepartmentScreen.svelte')} />
{:else if current.page === 'paper'}
  <Lazy load={() => import('../features/paper/NewPaperScreen.svelte')} />
{:else}
  <StartScreen onwarm={loadOverview} />
{/if}

<UpdateOffer />
<DropTarget />
<ImportDialogs />
<BackupProgress />
<Notices />
<Paper />

<style>
  .unavailable {
    padding: var(--space-7) var(--space-5);
  }
</style>
