<script lang="ts">
  import { countOwnEntries } from '../../db/bank/own';
  import { listClasses } from '../../db/classes';
  import { backUp, lacksBackup, listNames, restore } from '../../state/backups.svelte';
  import { keptFile } from '../../state/kept-file.svelte';
  import { live } from '../../state/live.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import KeptFilePanel from './KeptFilePanel.svelte';

  const stored = live(listClasses);
  const schemes = live(countOwnEntries);
  const classes = $derived(stored.current ?? []);
  const behind = $derived(classes.filter(lacksBackup));
  let chosenId = $state('');
  const chosen = $derived(classes.find(({ id }) => id === chosenId));
</script>

<section class="card stack">
  <h2>Backup</h2>
  <p class="muted">
    {#if chosen}
      The file holds this class with your marks, ideas and comments, and nothing of any other.
    {:else}
      One file holds every class, with your marks, ideas, comments and bank. Use it to move to another laptop too.
    {/if}
    To restore it, drop it on any page. That never overwrites what is here.
  </p>
  {#if behind.length > 0 && keptFile.status !== 'behind'}
    <p class="callout caution">Changed since the last backup: {listNames(behind.map(({ name }) => name))}.</p>
  {/if}
  <div class="row">
    {#if classes.length > 0}
      <select aria-label="What to back up" bind:value={() => chosen?.id ?? '', (id) => (chosenId = id)}>
        <option value="">Everything</option>
        {#each classes as { id, name } (id)}<option value={id}>Only {name}</option>{/each}
      </select>
    {/if}
    <button class="primary" disabled={classes.length === 0 && !schemes.current} onclick={() => backUp(chosen)}>
      Back up now
    </button>
    <FileButton onfiles={restore}>Restore a backup</FileButton>
  </div>
</section>

{#if keptFile.isOffered}<KeptFilePanel hasWork={classes.some(({ invented }) => !invented)} />{/if}
