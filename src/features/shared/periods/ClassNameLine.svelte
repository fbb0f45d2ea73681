<!-- Asks once what a class is called, while it goes by the name of its first file. -->
<script lang="ts">
  import { renameClass } from '../../../db/classes';
  import { reportProblem } from '../../../state/problems';
  import { getWorkspace } from '../../../state/workspace.svelte';

  const workspace = getWorkspace();
  const { id, name, asksName, invented } = $derived(workspace.schoolClass);
  const asks = $derived(asksName ?? (!invented && workspace.assessments.some(({ title }) => title === name)));
  let typed = $state('');

  function settle(chosen: string): void {
    // The line is about to go, and would take the keyboard's place with it.
    document.querySelector('main')?.focus({ preventScroll: true });
    renameClass(id, chosen).catch(reportProblem);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    settle(typed.trim());
  }
</script>

{#if asks}
  <form class="row small muted no-print" {onsubmit}>
    <label class="row">
      What do you call this class?
      <input bind:value={typed} placeholder="Year 9 Science" required pattern=".*\S.*" dir="auto" />
    </label>
    <button class="small">Call it that</button>
    <button type="button" class="quiet small" onclick={() => settle(name)}>No thanks</button>
  </form>
{/if}

<style>
  form input {
    width: 11rem;
    min-height: 1.75rem;
    padding-block: 0;
    color: var(--text);
  }
</style>
