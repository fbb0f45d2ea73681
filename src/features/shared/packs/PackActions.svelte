<!-- The ways in and out for a quiz's ideas. With a question, also that question's scheme. -->
<script lang="ts">
  import { mayShowIdeas, type Question } from '../../../core/gradebook';
  import { openPacks } from '../../../state/packs.svelte';
  import { reportProblem } from '../../../state/problems';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import FileButton from '../../../ui/FileButton.svelte';

  const { question }: { question?: Question } = $props();
  const workspace = getWorkspace();
  const hasAnswers = $derived((question ? [question] : workspace.gradebook.questions).some(mayShowIdeas));
  let dialogs = $state.raw<typeof import('./dialogs')>();
  let shown = $state<'draft' | 'export' | 'scheme'>();

  async function show(dialog: typeof shown): Promise<void> {
    try {
      dialogs = await import('./dialogs');
      shown = dialog;
    } catch (error) {
      reportProblem(error, 'That could not be opened.');
    }
  }
  const onclose = (): void => (shown = undefined);
</script>

{#if hasAnswers}
  <div class="row small no-print" role="group" aria-label="Ideas from elsewhere">
    <span class="muted">Ideas:</span>
    {#if question}<button class="quiet small" onclick={() => show('scheme')}>See this question’s</button>{/if}
    <button class="quiet small" onclick={() => show('draft')}>Draft with an assistant</button>
    <FileButton class="quiet small" accept=".json,application/json" onfiles={openPacks}>Import a pack</FileButton>
    <button class="quiet small" onclick={() => show('export')}>Export a pack</button>
  </div>
{/if}

{#if dialogs && shown === 'draft'}
  <dialogs.DraftDialog {onclose} />
{:else if dialogs && shown === 'export'}
  <dialogs.ExportDialog {onclose} />
{:else if dialogs && shown === 'scheme' && question}
  <dialogs.SchemeDialog {question} {onclose} />
{/if}

<style>
  div {
    --gap: 0;
  }
  div :global(.quiet) {
    color: var(--accent-text);
  }
</style>
