<!-- Marking by ticking each answer's points. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Helpers from '../Helpers.svelte';
  import LastMark from '../LastMark.svelte';
  import type { Queue } from '../queue.svelte';
  import QueueStatus from '../QueueStatus.svelte';
  import Reasons from '../Reasons.svelte';
  import Advice from './Advice.svelte';
  import { Pile } from './pile.svelte';
  import Ticking from './Ticking.svelte';

  const { question, queue, waiting }: { question: Question; queue: Queue; waiting: Map<string, number> } = $props();
  // svelte-ignore state_referenced_locally
  const pile = new Pile(getWorkspace(), () => question, queue);
  const { sheet, previous } = $derived(pile);
  const isBlind = $derived(queue.drawn !== undefined);
  let accepting = $state(false);

  $effect.pre(() => {
    queue.adviser.resting = pile.isBegun && !accepting;
  });
  $effect.pre(() => {
    void isBlind;
    untrack(() => pile.release());
  });
</script>

<Ticking {question} {pile} phase={[isBlind, accepting].join()}>
  {#snippet advice(shown)}<Advice {question} {queue} {pile} sheet={shown} />{/snippet}
  {#snippet children(comment)}
    <QueueStatus {question} {queue} {waiting} answering={sheet !== undefined} />
    {#if sheet && queue.adviser.wanted}
      <Helpers {question} {queue} showing={sheet.key} bind:accepting onaccept={() => pile.release()} />
    {/if}
    <LastMark {question} {queue} last={previous} oncomment={comment} onchange={sheet ? undefined : () => pile.back()} />
    {#if sheet?.proposal && !isBlind}<Reasons {question} proposal={sheet.proposal} items={queue.items} />{/if}
  {/snippet}
</Ticking>
