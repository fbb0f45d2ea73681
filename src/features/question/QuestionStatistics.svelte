<!-- How one question behaved, in a line, with its options on request. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { questionStatistics, standingsOf } from '../../core/statistics';
  import { percent } from '../../ui/format';
  import OptionTable from '../shared/OptionTable.svelte';
  import { difficultyInWords, doubtInWords } from '../shared/statistics';

  const { questionId }: { questionId: string } = $props();

  const workspace = getWorkspace();
  const standings = $derived(standingsOf(workspace.shown.gradebook));
  const question = $derived(workspace.questions.get(questionId));
  const answers = $derived(workspace.shown.answersTo(questionId));
  const statistics = $derived(question && questionStatistics(question, answers, standings));
</script>

<!-- The wrong answers are often marked first, so a few marks say nothing of how hard it was. -->
{#if question && statistics?.facility !== undefined && 2 * statistics.marked > answers.length}
  {const { marked, options } = $derived(statistics)}
  {const facility = $derived(statistics.facility)}
  {const doubt = $derived(doubtInWords(statistics, question))}
  <div class="stack">
    <p class="small muted">
      {difficultyInWords(facility)}{marked < answers.length ? ' so far' : ''}: {percent(facility)} of the marks earned.
    </p>
    {#if doubt}<p class="callout caution">{doubt}</p>{/if}
    {#if options[0]?.strong !== undefined}
      <details>
        <summary class="small muted">How each option drew strong and weak students</summary>
        <OptionTable {options} label="Options" />
      </details>
    {/if}
  </div>
{/if}

<style>
  div {
    --gap: var(--space-1);
    margin-top: calc(-1 * var(--space-2));
  }
  details {
    max-width: 48rem;
  }
</style>
