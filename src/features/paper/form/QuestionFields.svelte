<script lang="ts">
  import Library from '@lucide/svelte/icons/library-big';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { sum } from 'd3-array';
  import { flushSync } from 'svelte';
  import { checkPaperCount, LIMITS } from '../../../formats/limits';
  import { readQuestion, readQuestions } from '../../../formats/paper/questions';
  import { MOST_MARKS } from '../../../formats/paper/reading';
  import { reportProblem } from '../../../state/problems';
  import { formatNumber, plural } from '../../../ui/format';
  import NumberField from '../../../ui/NumberField.svelte';
  import { emptyRow, type Draft, type QuestionRow } from './draft.svelte';

  const { draft, onbank }: { draft: Draft; onbank: () => void } = $props();
  let list: HTMLOListElement;

  function goTo(at: number): void {
    if (at === draft.questions.length && at < LIMITS.questions) flushSync(() => draft.questions.push(emptyRow()));
    list.children[at]?.querySelector('input')?.focus();
  }

  function takeMarks(row: QuestionRow): void {
    const { text, max } = readQuestion(row.text);
    if (max !== undefined && !row.settled) Object.assign(row, { text, max });
  }

  function onkeydown(event: KeyboardEvent, at: number): void {
    const isNext = event.key === 'Enter' && event.target instanceof HTMLInputElement && !event.isComposing;
    if (!isNext || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(at + 1);
  }

  function onpaste(event: ClipboardEvent, at: number): void {
    const pasted = readQuestions(event.clipboardData?.getData('text/plain') ?? '');
    if (pasted.length < 2) return;
    event.preventDefault();
    const { id, text } = draft.questions[at];
    try {
      checkPaperCount('questions', draft.questions.length - 1 + pasted.length);
    } catch (error) {
      return reportProblem(error);
    }
    const rows = pasted.map((question) => ({ ...question, max: question.max ?? 1 }));
    if (id || text.trim()) draft.add(rows);
    else draft.questions.splice(at, 1, ...rows);
  }
</script>

<ol class="plain stack" bind:this={list}>
  {#each draft.questions as row, at (row)}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <li onkeydown={(event) => onkeydown(event, at)}>
      <span class="muted number" aria-hidden="true">{at + 1}</span>
      <input
        aria-label="Question {at + 1}"
        dir="auto"
        placeholder={at === 0 ? 'Type a question, or paste several' : ''}
        maxlength={LIMITS.answerLength}
        bind:value={row.text}
        onchange={() => takeMarks(row)}
        onpaste={(event) => onpaste(event, at)}
      />
      <span class="row marks">
        {#if row.settled}
          <span class="muted">{plural(row.max ?? 0, 'mark')}</span>
        {:else}
          <NumberField aria-label="Marks for question {at + 1}" required max={MOST_MARKS} bind:value={row.max} />
          <span class="muted" aria-hidden="true">marks</span>
        {/if}
      </span>
      {#if !row.id}
        <button
          type="button"
          class="quiet icon"
          aria-label="Remove question {at + 1}"
          title="Remove"
          onclick={() => draft.questions.splice(at, 1)}
        >
          <X />
        </button>
      {/if}
      {#if row.brings}<p class="small muted brings">From the bank: {row.brings}</p>{/if}
    </li>
  {/each}
</ol>
<div class="row">
  <button type="button" onclick={() => goTo(draft.questions.length)}><Plus /> Add a question</button>
  <button type="button" onclick={onbank}><Library /> Take from the bank</button>
  <p class="muted total">
    {plural(draft.asked.length, 'question')}, out of {formatNumber(sum(draft.asked, ({ max }) => max))}
  </p>
</div>

<style>
  ol {
    --gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr) auto 2rem;
    gap: 0 var(--space-2);
    align-items: center;
  }
  .marks {
    flex-wrap: nowrap;
    min-width: 6.25rem;
  }
  .marks :global(input) {
    width: 3.25rem;
  }
  .brings {
    grid-column: 2 / -1;
  }
  .total {
    margin-left: auto;
  }
</style>
