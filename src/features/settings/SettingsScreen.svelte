<script lang="ts">
  import { reportProblem } from '../../state/problems';
  import { deleteEverything } from '../../db/classes';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { notify } from '../../ui/notices.svelte';
  import OutsidePage from '../../ui/OutsidePage.svelte';
  import Page from '../../ui/Page.svelte';
  import EncoderSettings from './EncoderSettings.svelte';
  import BackupPanel from './BackupPanel.svelte';
  import QuizList from './QuizList.svelte';
  import StorageState from './StorageState.svelte';

  let deleting = $state(false);

  const wipe = (): Promise<void> =>
    deleteEverything()
      .then(() => localStorage.clear())
      .then(() => notify('Everything has been deleted from this browser.'), reportProblem);
</script>

<OutsidePage title="Settings">
  <Page title="Settings" lead="Your classes are kept in this browser, on this device, and nowhere else.">
    <BackupPanel />
    <StorageState />
    <QuizList />
    <EncoderSettings />
    <section class="card stack">
      <h2>On a shared laptop?</h2>
      <p class="muted">
        Remove every class, mark and comment from this browser, with the bank and all else that Reteach keeps. Files
        that you downloaded, backups among them, stay in your Downloads folder.
      </p>
      <div><button class="danger" onclick={() => (deleting = true)}>Delete everything</button></div>
    </section>
    <p class="small muted">
      Reteach is free software, under the MIT licence. <a href="third-party-notices.txt">Third-party notices</a>
    </p>
  </Page>
</OutsidePage>

{#if deleting}
  <ConfirmDialog
    title="Delete everything?"
    confirm="Yes, delete everything"
    onconfirm={wipe}
    onclose={() => (deleting = false)}
  >
    Only a backup can bring it back.
  </ConfirmDialog>
{/if}
