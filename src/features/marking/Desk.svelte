<!-- One question's answers, one at a time. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Question } from '../../core/gradebook';
  import { formatNumber } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import AcceptDialog from './AcceptDialog.svelte';
  import AnswerCard from './AnswerCard.svelte';
  import BlindCheck from './BlindCheck.svelte';
  import Finished from './Finished.svelte';
  import { Typist } from './keys/typist.svelte';
  import LastMark from './LastMark.svelte';
  import Prompt from './Prompt.svelte';
  import { Queue } from './queue.svelte';
  import Reasons from './Reasons.svelte';
  import { shortcuts } from '../../ui/shortcuts';

  const { question, waiting }: { question: Question; waiting: Map<string, number> } = $props();
  const workspace = getWorkspace();
  const queue = new Queue(workspace, () => question);
  const { adviser } = queue;
  const typist = new Typist(workspace, queue, () => question);

  const { item, proposal } = $derived(typist);
  const typing = $derived(typist.entry.phase === 'typing');
  const sure = $derived(sum(queue.sure(), ({ item }) => item.answers.length));
  const canAccept = $derived(!queue.drawn && queue.suggested.length > 0);
  const canCheck = $derived(queue.drawn !== undefined || queue.checkable.length > 0);
  let accepting = $state(false);

  const onkeydown = shortcuts(() => ({
    a: canAccept && (() => (accepting = true)),
    b: canCheck && (() => queue.toggleBlindCheck()),
    u: () => typist.undo(),
  }));

  // A mark that is typed while a button has the focus takes the Enter that follows.
  $effect(() => {
    if (typist.entry.phase !== 'idle' && document.activeElement?.matches('a, button'))
      desk.focus({ preventScroll: true });
  });

  // After each step the focus rests on no control, so that Enter means the suggestion.
  let desk: HTMLElement;
  const step = $derived([item?.key, queue.drawn === undefined, accepting].join());
  $effect(() => {
    void step;
    if (!document.activeElement?.closest('dialog')) desk.focus({ preventScroll: true });
  });
</script>

<svelte:window {onkeydown} onkeydowncapture={(event) => typist.onkeydown(event)} />

<Prompt {question} />

<div class="desk" bind:this={desk} tabindex="-1" data-busy={adviser.busy}>
  <div class="stack">
    {#if item}
      <AnswerCard {question} {item} {queue} {typist} />
    {:else if queue.items.open.size === 0 && !queue.drawn}
      <Finished {question} {waiting} />
    {:else if queue.drawn}
      <BlindCheck {question} {queue} />
    {/if}
    {#if !adviser.job.result || adviser.job.status === 'failed'}<JobStatus
        label="Reading the answers"
        job={adviser.job}
      />{/if}
    {#if !typing}<LastMark {question} {queue} />{/if}
  </div>

  {#if adviser.wanted && item}
    <div class="stack">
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
      {#if queue.drawn}
        <BlindCheck {question} {queue} showing={item} />
      {:else if proposal}
        <Reasons {question} {proposal} items={queue.items} />
      {/if}
      {#if adviser.method}
        <p class="small muted">Suggested by: {adviser.method.name}</p>
        <JobStatus label="Working out suggestions" job={adviser.otherJob} />
      {/if}
    </div>
  {/if}
</div>

{#if accepting}<AcceptDialog {question} {queue} onclose={() => (accepting = false)} />{/if}

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4);
    outline: none;
  }
  @media (width < 64rem) {
    .desk {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
