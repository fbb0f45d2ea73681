<!-- Marking by typing each answer's mark. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Answer, Question } from '../../core/gradebook';
  import { shortcuts } from '../../ui/shortcuts';
  import AnswerCard from './AnswerCard.svelte';
  import CommentsDialog from './CommentsDialog.svelte';
  import { restingFocus } from './focus';
  import Helpers from './Helpers.svelte';
  import type { Item } from './items.svelte';
  import { Typist } from './keys/typist.svelte';
  import LastMark from './LastMark.svelte';
  import type { Queue } from './queue.svelte';
  import QueueStatus from './QueueStatus.svelte';
  import Reasons from './Reasons.svelte';

  const { question, queue, waiting }: { question: Question; queue: Queue; waiting: Map<string, number> } = $props();
  // svelte-ignore state_referenced_locally
  const typist = new Typist(getWorkspace(), queue, () => question);

  const { item, proposal, entry } = $derived(typist);
  let accepting = $state(false);
  let commenting = $state.raw<{ answers: Answer[]; resume: () => void }>();

  function comment(on: Pick<Item, 'answers'> | undefined): void {
    if (on && entry.phase !== 'asking') commenting = { answers: on.answers, resume: typist.pause() };
  }

  function endComment(): void {
    commenting?.resume();
    commenting = undefined;
  }

  const onkeydown = shortcuts(() => ({ u: () => typist.undo(), c: () => comment(typist.commented()) }));

  // A mark that is typed while a button has the focus takes the Enter that follows.
  let main: HTMLElement;
  $effect(() => {
    if (entry.phase !== 'idle' && document.activeElement?.matches('a, button')) main.focus({ preventScroll: true });
  });
  const step = $derived([item?.key, queue.drawn === undefined, accepting, commenting === undefined].join());
</script>

<svelte:window {onkeydown} onkeydowncapture={(event) => typist.onkeydown(event)} />

<div class="stack" style:grid-area="main" tabindex="-1" bind:this={main} {@attach restingFocus(() => step)}>
  {#if item}<AnswerCard {question} {item} {queue} {typist} oncomment={() => comment(item)} />{/if}
  <QueueStatus {question} {queue} {waiting} answering={item !== undefined} />
  {#if entry.phase !== 'typing'}
    <LastMark {question} {queue} last={queue.previous} oncomment={(answers) => comment({ answers })} />
  {/if}
</div>

{#if queue.adviser.wanted && item}
  <div class="stack" style:grid-area="side">
    <Helpers {question} {queue} showing={item.key} bind:accepting>
      {#if proposal}<Reasons {question} {proposal} items={queue.items} />{/if}
    </Helpers>
  </div>
{/if}

{#if commenting}<CommentsDialog answers={commenting.answers} onclose={endComment} />{/if}
