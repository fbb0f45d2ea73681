<!-- Says why a mark was not given, and offers to mend full marks where they are only a guess. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { editQuestion, type Question } from '../../core/gradebook';
  import { formatNumber } from '../../ui/format';
  import { effectOfMaximum } from '../shared/raising';

  const { question, score, onmark }: { question: Question; score: number; onmark: (score: number) => void } = $props();
  const workspace = getWorkspace();
  const max = $derived(Math.ceil(score));

  function raise(): void {
    // Raising full marks takes this notice, and its properties, off the screen.
    const given = score;
    workspace.decide('Raise full marks', [editQuestion(workspace.decisions, question.id, { max })]);
    onmark(given);
  }
</script>

<div class="callout caution row spread" role="alert">
  <p>
    {formatNumber(score)} is more than full marks ({formatNumber(question.max)}).
    {#if question.maxIsGuess}
      That was only a guess. {effectOfMaximum(workspace.answersTo(question.id), question.max, max)}
    {:else}
      The pencil under the question changes them.
    {/if}
  </p>
  {#if question.maxIsGuess}
    <button onclick={raise}>Make it out of {formatNumber(max)}, and give {formatNumber(score)}</button>
  {/if}
</div>
