<script lang="ts">
  import { SECTION_NAMES, set, unset } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';

  const { onclose }: { onclose: () => void } = $props();
  const workspace = getWorkspace();
  // The list holds still while it is open, whatever another tab does.
  const periods = workspace.periods.filter(({ sections }) => sections.length > 0);
  const names = $state(periods.map(({ name }) => name));
  const typed = $derived(names.map((name) => name.trim()));
  // With one period left, this dialog would be out of reach.
  const areAllAlike = $derived(typed.every((name) => name && name === typed[0]));

  function onsubmit(): void {
    const changes = periods.flatMap(({ name, sections }, at) =>
      typed[at] === name
        ? []
        : sections.map((key) => (typed[at] ? set(SECTION_NAMES, key, typed[at]) : unset(SECTION_NAMES, key))),
    );
    if (changes.length > 0) workspace.decide('Rename periods', changes);
    onclose();
  }
</script>

<Dialog title="Name the periods" {onclose} {onsubmit}>
  {#each periods as { name, students }, at (at)}
    <label class="field">
      {name} ({plural(students.size, 'student')})
      <input bind:value={names[at]} maxlength="60" dir="auto" />
    </label>
  {/each}
  <p class="small muted">
    The names hold in all this class’s quizzes. Periods of one name are shown as one. An empty name goes back to the
    file’s.
  </p>
  {#if areAllAlike}<p class="callout caution small">To see them together, choose ‘All periods’.</p>{/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={areAllAlike}>Save</button>
  {/snippet}
</Dialog>
