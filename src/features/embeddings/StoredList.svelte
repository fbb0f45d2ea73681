<!-- The embeddings of one panel that are kept on this device. -->
<script lang="ts">
  import { Job } from '../../app/job.svelte';
  import { live } from '../../app/live.svelte';
  import { reportProblem } from '../../app/problems';
  import { getWorkspace } from '../../app/workspace.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { formatDate, percent, plural, shorten } from '../../ui/format';
  import { EMBEDDING_LABELS } from './embed';
  import { removeEmbeddings, storedEmbeddings, storedModel, type StoredChoice } from './stored';
  import { inWorker } from './worker';

  const { choices }: { choices: StoredChoice[] } = $props();
  const workspace = getWorkspace();
  const all = live(storedEmbeddings);
  const stored = $derived(all.current?.filter(({ choice }) => choices.includes(choice)) ?? []);
  let removing = $state(false);

  const coverage = new Job(
    () => {
      const choice = stored.find(({ words }) => words !== undefined)?.choice;
      return choice && { choice, texts: workspace.reading.gradebook.answers.map(({ text }) => text) };
    },
    async ({ choice, texts }, controls) => {
      const model = await storedModel(choice);
      return model && 'words' in model ? inWorker((api) => api.coverageOf(model.words, texts), controls) : undefined;
    },
  );
</script>

{#if stored.length > 0}
  <div class="callout stack">
    <ul class="plain">
      {#each stored as { choice, dimension, words, loss } (choice)}
        <li>
          <strong>{EMBEDDING_LABELS[choice]}:</strong>
          {plural(dimension, 'dimension')}{#if loss !== undefined}, {loss.toFixed(2)} bits a character{/if}{#if words !== undefined},
            {plural(words, 'word')}{#if coverage.result !== undefined}, covering {percent(coverage.result)} of what was written
              in this quiz{/if}{/if}.
        </li>
      {/each}
    </ul>
    <p class="row spread">
      <span class="small muted">From {shorten(stored[0].source, 80)}, on {formatDate(stored[0].date)}.</span>
      <button type="button" class="small" onclick={() => (removing = true)}>Remove</button>
    </p>
  </div>
{/if}

{#if removing}
  <ConfirmDialog
    title="Remove {stored.map(({ choice }) => EMBEDDING_LABELS[choice]).join(' and ')}?"
    confirm="Remove"
    onconfirm={() => removeEmbeddings(...choices).catch(reportProblem)}
    onclose={() => (removing = false)}
  >
    No marks or answers change. A class that is set to use it will need another embedding.
  </ConfirmDialog>
{/if}
