<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Answer, Question } from '../../core/gradebook';
  import { formatNumber } from '../../ui/format';
  import type { Item } from './items.svelte';
  import MarkBadge from './MarkBadge.svelte';
  import TickList from './points/TickList.svelte';
  import { ticksGiven } from './points/ticks';
  import type { Queue } from './queue.svelte';

  interface Props {
    question: Question;
    queue: Queue;
    /** The answers that were marked last. */
    last: Pick<Item, 'key' | 'answers'> | undefined;
    oncomment: (answers: Answer[]) => void;
    /** Brings them back, where nothing else on the screen does. */
    onchange?: () => void;
  }
  const { question, queue, last, oncomment, onchange }: Props = $props();
  const workspace = getWorkspace();
  const { key, answers = [] } = $derived((workspace.undoLabel?.startsWith('Mark') && last) || ({} as Partial<Item>));
  const score = $derived(answers.at(0)?.score ?? null);
  const verdict = $derived(queue.trials.find(({ proposal }) => proposal.key === key)?.proposal);
</script>

{#if workspace.undoLabel}
  <div class="no-print stack last small muted" role="group" aria-label="Last step">
    <div class="line">
      {#if score !== null}
        <MarkBadge {score} max={question.max} />
        {#if verdict}
          <strong>{verdict.score === score ? 'As suggested' : `Suggested: ${formatNumber(verdict.score)}`}</strong>
        {/if}
        <p dir="auto">{answers[0].text}</p>
        <button class="quiet small icon" aria-label="Comment on the last answer" onclick={() => oncomment(answers)}>
          <MessageSquare />
        </button>
      {:else}
        <p>Last step: {workspace.undoLabel}</p>
      {/if}
      {#if onchange && last}<button class="quiet small" onclick={onchange}>Back <kbd>←</kbd></button>{/if}
      <button class="quiet small" onclick={() => workspace.undo()}>Undo <kbd>U</kbd></button>
    </div>
    <TickList {question} ticked={ticksGiven(question, answers) ?? []} />
  </div>
{/if}

<style>
  .last {
    --gap: var(--space-1);
    padding-inline: var(--space-4);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
