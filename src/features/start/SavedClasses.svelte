<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { live } from '../../state/live.svelte';
  import { reportProblem } from '../../state/problems';
  import { linkTo } from '../../state/route.svelte';
  import { listClasses, renameClass } from '../../db/classes';
  import type { SchoolClass } from '../../db/types';
  import { formatDate, plural } from '../../ui/format';
  import TextDialog from '../../ui/TextDialog.svelte';

  const saved = live(listClasses);

  let renaming = $state.raw<SchoolClass>();
  let deleting = $state.raw<SchoolClass>();
</script>

{#if saved.current?.length}
  <section class="stack" aria-labelledby="saved-classes">
    <h2 id="saved-classes">Your classes</h2>
    <ul class="plain card">
      {#each saved.current as schoolClass (schoolClass.id)}
        {const { name, quizzes, invented, changedAt } = $derived(schoolClass)}
        <li class="row">
          <a href={linkTo(quizzes[quizzes.length - 1].id, 'overview')}>{name}</a>
          {#if invented}<span class="badge">Invented data</span>{/if}
          <span class="small muted">{plural(quizzes.length, 'quiz', 'quizzes')} · changed {formatDate(changedAt)}</span>
          <button class="quiet icon" aria-label="Rename {name}" title="Rename" onclick={() => (renaming = schoolClass)}>
            <Pencil />
          </button>
          <button class="quiet icon" aria-label="Delete {name}" title="Delete" onclick={() => (deleting = schoolClass)}>
            <Trash />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if renaming}
  {const { id, name } = $derived(renaming)}
  <TextDialog
    title="Rename the class"
    label="Name"
    value={name}
    onsave={(text) => renameClass(id, text).catch(reportProblem)}
    onclose={() => (renaming = undefined)}
  />
{/if}
{#if deleting}
  {const schoolClass = $derived(deleting)}
  {#await import('../shared/bank/DeleteDialog.svelte') then { default: DeleteDialog }}
    <DeleteDialog {schoolClass} onclose={() => (deleting = undefined)} />
  {/await}
{/if}

<style>
  ul {
    padding: 0;
  }
  li {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    min-width: 0;
    font-weight: 550;
  }
  .muted {
    margin-left: auto;
  }
</style>
