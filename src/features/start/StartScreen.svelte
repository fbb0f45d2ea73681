<script lang="ts">
  import { onDestroy } from 'svelte';
  import Library from '@lucide/svelte/icons/library-big';
  import Lock from '@lucide/svelte/icons/lock';
  import School from '@lucide/svelte/icons/school';
  import Settings from '@lucide/svelte/icons/settings';
  import Upload from '@lucide/svelte/icons/upload';
  import { once } from '../../core/once';
  import { reportProblem } from '../../state/problems';
  import { linkToNewPaper } from '../../state/route.svelte';
  import Brand from '../../ui/Brand.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { isTyping } from '../../ui/keyboard';
  import TextDialog from '../../ui/TextDialog.svelte';
  import SevenDayWarning from '../shared/SevenDayWarning.svelte';
  import ExportHelp from './ExportHelp.svelte';
  import { importFiles } from '../../state/importer.svelte';
  import SavedClasses from './SavedClasses.svelte';
  import { rehearse } from './warm-up';

  /** `onwarm` is called once, at the first sign that a quiz is about to be opened. */
  const { onwarm }: { onwarm: () => void } = $props();
  let pasting = $state(false);
  let openingSample = $state(false);

  let isOpen = true;
  onDestroy(() => (isOpen = false));

  // The reader and the Overview are large. Until the offline copy holds them, they wait for a sign that they are wanted.
  const warmUp = once(() => {
    rehearse(() => isOpen);
    onwarm();
  });
  if (navigator.serviceWorker?.controller) warmUp();

  function importCells(cells: string): void {
    if (cells.trim()) void importFiles([new File([cells], 'Pasted answers.txt')]);
  }

  function onpaste(event: ClipboardEvent): void {
    if (isTyping(event) || !event.clipboardData) return;
    // A spreadsheet copies a picture of the cells along with their text.
    const cells = event.clipboardData.getData('text/plain');
    const files = [...event.clipboardData.files];
    if (files.length > 0 && !/[\t\n]/.test(cells)) void importFiles(files);
    else importCells(cells);
  }

  async function trySample(): Promise<void> {
    openingSample = true;
    await import('../shared/sample/sample').then(({ openSample }) => openSample()).catch(reportProblem);
    openingSample = false;
  }
</script>

<svelte:head><title>Reteach</title></svelte:head>
<svelte:document {onpaste} onpointermove={warmUp} onpointerdown={warmUp} onkeydown={warmUp} ondragenter={warmUp} />

<header class="row spread">
  <Brand />
  <div class="row">
    <a class="button quiet" href="#/department"><School /> Department</a>
    <a class="button quiet" href="#/bank"><Library /> Bank</a>
    <a class="button quiet" href="#/settings"><Settings /> Settings</a>
  </div>
</header>

<main class="stack">
  <div class="intro stack">
    <h1>See what your class misunderstood</h1>
    <p class="muted">
      Drop in a quiz export. Get the wrong ideas that your students share, in their own words, and mark faster.
    </p>
  </div>

  <SevenDayWarning />

  <section class="drop stack" aria-label="Open a quiz">
    <span class="symbol"><Upload /></span>
    <p>
      <strong>Drop a quiz export here</strong><br /><span class="muted">
        CSV, Excel, cells from a sheet, or a Reteach backup
      </span>
    </p>
    <div class="row">
      <FileButton class="primary" multiple onfiles={(files) => importFiles(files)}>Choose a file</FileButton>
      <button onclick={() => (pasting = true)}>Paste cells</button>
      <a class="button" href={linkToNewPaper()}>Quiz on paper</a>
      <button disabled={openingSample} onclick={trySample}>Try a sample class</button>
    </div>
    <p class="small muted row"><Lock /> Nothing leaves this device. There is no account, and it works offline.</p>
  </section>

  <SavedClasses />
  <section class="stack"><ExportHelp /></section>
</main>

{#if pasting}
  <TextDialog
    title="Paste cells"
    label="Copy the cells from your spreadsheet, with their headings, and paste them here"
    long
    confirm="Read"
    onsave={importCells}
    onclose={() => (pasting = false)}
  />
{/if}

<style>
  header {
    padding: var(--space-3) var(--space-4);
  }
  main {
    --gap: var(--space-6);
    max-width: 50rem;
    margin-inline: auto;
    padding: var(--space-4) var(--space-4) var(--space-7);
  }
  .intro {
    --gap: var(--space-2);
    text-align: center;
  }
  h1 {
    font-size: 2rem;
  }
  .intro p {
    text-wrap: balance;
    font-size: var(--text-large);
  }
  .drop {
    --gap: var(--space-4);
    align-items: center;
    padding: var(--space-5);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  .drop .row {
    justify-content: center;
  }
  .symbol {
    display: flex;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent-text);
  }
  strong {
    font-size: var(--text-large);
    font-weight: 600;
  }
  @media (width < 30rem) {
    header .button :global(svg) {
      display: none;
    }
  }
</style>
