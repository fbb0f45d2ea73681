<script lang="ts">
  import { sort, sum } from 'd3-array';
  import type { Question } from '../../core/gradebook';
  import { SURE } from '../../core/scoring';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatNumber, percent, plural } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import AnswerText from './AnswerText.svelte';
  import MarkBadge from './MarkBadge.svelte';
  import TickList from './points/TickList.svelte';
  import { ticksBehind } from './points/ticks';
  import type { Queue, Suggested } from './queue.svelte';
  import { riskInWords } from './risk';

  interface Props {
    question: Question;
    queue: Queue;
    onaccept?: () => void;
    onclose: () => void;
  }
  const { question, queue, onaccept, onclose }: Props = $props();
  const LEVELS = [SURE, 0.9, 0.8];
  const PAGE = 50;
  let from = $state(SURE);
  let shown = $state(PAGE);

  const students = (some: Suggested[]): number => sum(some, ({ item }) => item.answers.length);
  const chosen = $derived(
    sort(
      queue.sure(from),
      ({ proposal }) => -proposal.score,
      ({ proposal }) => proposal.confidence,
    ),
  );
  const listed = $derived(chosen.slice(0, shown));
  $effect(() => {
    for (const { item } of listed) queue.revealed.add(item.key);
  });
  const risk = $derived(
    riskInWords(chosen.flatMap(({ item, proposal }) => item.answers.map(() => proposal.confidence))),
  );

  function accept(): void {
    if (chosen.length === 0 || queue.adviser.busy) return;
    queue.accept(chosen);
    onaccept?.();
    onclose();
  }
</script>

<Dialog title="Accept the sure ones" wide {onclose} onsubmit={accept}>
  <fieldset class="row levels">
    <legend class="visually-hidden">How sure</legend>
    {#each LEVELS as level (level)}
      <label class="row">
        <input type="radio" name="level" value={level} bind:group={from} />
        {percent(level)} sure or more ({formatNumber(students(queue.sure(level)))})
      </label>
    {/each}
  </fieldset>
  <p class="callout" role="status">
    {#if chosen.length === 0}
      No suggestion is that sure yet. Each answer that you mark makes them surer.
    {:else}
      <strong>{risk}</strong> Accepted marks stay flagged under Review, where you can change them.
    {/if}
  </p>
  {#if chosen.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack list" role="group" aria-label="Suggestions" tabindex="0">
      {#each listed as { item, proposal } (item.key)}
        <div class="line">
          <MarkBadge score={proposal.score} max={question.max} suggested />
          <div class="stack answer">
            <AnswerText answer={item.answers[0]} />
            <TickList {question} ticked={ticksBehind(question, item.answers, proposal) ?? []} suggested />
          </div>
          {#if item.answers.length > 1}<span class="small muted">× {formatNumber(item.answers.length)}</span>{/if}
        </div>
      {/each}
      <ShowMore total={chosen.length} step={PAGE} bind:shown />
    </div>
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={chosen.length === 0 || queue.adviser.busy}>
      Accept {plural(students(chosen), 'mark')}
    </button>
  {/snippet}
</Dialog>

<style>
  .levels {
    --gap: var(--space-2) var(--space-5);
  }
  .list {
    --gap: var(--space-2);
    max-height: 45vh;
    overflow-y: auto;
  }
  .answer {
    --gap: var(--space-1);
  }
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: baseline;
  }
</style>
