<!-- Opens a question's mark scheme. It needs only the workspace. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { pointsOf, type Question } from '../../../core/gradebook';
  import { reportProblem } from '../../../state/problems';

  const { question, class: style = 'quiet small' }: { question: Question; class?: string } = $props();
  let loaded = $state.raw<typeof import('./MarkSchemeDialog.svelte')>();

  async function open(): Promise<void> {
    try {
      loaded = await import('./MarkSchemeDialog.svelte');
    } catch (error) {
      reportProblem(error, 'The mark scheme could not be opened.');
    }
  }
</script>

<button type="button" class={[style, 'no-print']} onclick={open}>
  <ListChecks />
  {pointsOf(question).length > 0 ? 'Edit the mark scheme' : 'Add a mark scheme'}
</button>

{#if loaded}
  {#key question.id}<loaded.default {question} onclose={() => (loaded = undefined)} />{/key}
{/if}
