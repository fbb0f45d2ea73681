<script lang="ts">
  import { reportProblem } from '../../state/problems';
  import { isDownloaded } from '../../services/encoder/download';
  import { turnOff, turnOn } from '../../state/encoder/client';
  import { encoder, files, megabytes } from '../../state/encoder/state.svelte';

  const downloading = $derived(encoder.downloaded !== undefined);
  let stored = $state<boolean>();
  $effect(() => {
    if (files && encoder.on && !downloading) isDownloaded(files).then((found) => (stored = found), reportProblem);
  });
</script>

<section class="card stack" aria-labelledby="language-model">
  <h2 id="language-model">Language model</h2>
  <p class="muted">
    A small language model compares texts by what they mean as well as by their words. It helps to find topics from the
    questions’ wording and, in a class-sized quiz, to suggest marks. It reads English only, and runs on this device.
  </p>
  {#if !encoder.possible}
    <p>
      <span class="badge">Words only</span>
      {files ? 'The model needs a secure address (https).' : 'This copy of Reteach was built without the model.'}
    </p>
  {:else}
    <p role="status">
      {#if !encoder.on}
        <span class="badge">Off</span> Texts are compared by their words only.
      {:else if downloading}
        <span class="badge">Downloading</span> <progress aria-label="Download" value={encoder.downloaded}></progress>
      {:else if encoder.problem}
        <span class="badge caution">Words only</span> {encoder.problem}
      {:else if stored}
        <span class="badge right">On</span> The model is on this device ({megabytes} MB), and works offline.
      {:else}
        <span class="badge">On</span> The model ({megabytes} MB) has not been downloaded yet.
      {/if}
    </p>
    <div class="row">
      <button onclick={() => (encoder.on ? turnOff() : turnOn()).catch(reportProblem)}>
        {encoder.on ? 'Turn off and remove the model' : `Turn on (${megabytes} MB)`}
      </button>
      {#if encoder.on && !downloading && (encoder.problem || stored === false)}
        <button onclick={turnOn}>{encoder.problem ? 'Try again' : 'Download now'}</button>
      {/if}
    </div>
  {/if}
</section>
