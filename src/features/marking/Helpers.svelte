<!-- Accepting suggestions together, and the blind check of them. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import type { Snippet } from 'svelte';
  import type { Question } from '../../core/gradebook';
  import { formatNumber } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import { shortcuts } from '../../ui/shortcuts';
  import AcceptDialog from './AcceptDialog.svelte';
  import BlindCheck from './BlindCheck.svelte';
  import type { Queue } from './queue.svelte';
  import RubricPoints from './scorers/RubricPoints.svelte';

  interface Props {
    question: Question;
    queue: Queue;
    /** The key of the answer on show. */
    showing: string;
    accepting: boolean;
    onaccept?: () => void;
    /** More about the suggestion on show. */
    children?: Snippet;
  }
  let { question, queue, showing, accepting = $bindable(), onaccept, children }: Props = $props();
  const { adviser } = $derived(queue);

  const sure = $derived(sum(queue.sure(), ({ item }) => item.answers.length));
  const canAccept = $derived(!queue.drawn && queue.suggested.length > 0);
  const canCheck = $derived(queue.drawn !== undefined || queue.checkable.length > 0);

  const onkeydown = shortcuts(() => ({
    a: canAccept && (() => (accepting = true)),
    b: canCheck && (() => queue.toggleBlindCheck()),
  }));
</script>

<svelte:window {onkeydown} />

<div class="row">
  <button class={{ suggested: sure > 0 && canAccept }} disabled={!canAccept} onclick={() => (accepting = true)}>
    Accept the sure ones{canAccept ? ` (${formatNumber(sure)})` : ''} <kbd>A</kbd>
  </button>
  <button
    aria-pressed={queue.drawn !== undefined}
    disabled={!canCheck}
    title={canCheck ? undefined : 'It needs answers with a suggestion that you have not seen.'}
    onclick={() => queue.toggleBlindCheck()}
  >
    Blind check <kbd>B</kbd>
  </button>
</div>
{#if queue.drawn}<BlindCheck {question} {queue} {showing} />{:else}{@render children?.()}{/if}
{#if adviser.method}
  {#if !queue.drawn}<RubricPoints {question} text={queue.items.all.get(showing)?.[0].text} />{/if}
  <p class="small muted">Suggested by: {adviser.method.name}</p>
  <JobStatus label="Working out suggestions" job={adviser.otherJob} />
{/if}

{#if accepting}<AcceptDialog {question} {queue} {onaccept} onclose={() => (accepting = false)} />{/if}
