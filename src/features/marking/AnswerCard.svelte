<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import { plural } from '../../ui/format';
  import AnswerBody from './AnswerBody.svelte';
  import AnswerText from './AnswerText.svelte';
  import type { Item } from './items.svelte';
  import type { Typist } from './keys/typist.svelte';
  import MarkButtons from './MarkButtons.svelte';
  import type { Queue } from './queue.svelte';
  import SuggestionBar from './SuggestionBar.svelte';

  interface Props {
    question: Question;
    item: Item;
    queue: Queue;
    typist: Typist;
    oncomment: () => void;
  }
  const { question, item, queue, typist, oncomment }: Props = $props();

  const shown = $derived(typist.proposal?.heldBack ? undefined : typist.proposal);
  const needed = $derived(queue.adviser.method ? 0 : (queue.adviser.job.result?.needed ?? 0));
  const words = $derived(
    shown?.words && (shown.score > 0 ? [...shown.words.helping, ...shown.words.shared] : shown.words.hurting),
  );
</script>

<section class="card stack" aria-label="Answer">
  <AnswerBody {question} answers={item.answers} changed={item.changed} {oncomment}>
    <AnswerText answer={item.answers[0]} {words} />
  </AnswerBody>

  {#if typist.entry.phase === 'typing' && queue.adviser.wanted}
    <p class="callout muted waiting">Finish the mark and press Enter, or press Esc to drop it.</p>
  {:else if shown}
    <SuggestionBar {question} proposal={shown} onaccept={() => typist.press({ name: 'accept' })} />
  {:else if queue.adviser.wanted}
    <p class="callout muted waiting">
      {#if queue.drawn}
        The suggestion stays hidden until you have marked.
      {:else if needed > 0}
        Mark {plural(needed, 'more answer')} to get suggestions.
      {:else}
        No suggestion {queue.adviser.busy ? 'yet' : 'for this one: there is too little to go on'}.
      {/if}
    </p>
  {/if}
  <MarkButtons {question} {typist} />
</section>

<style>
  .waiting {
    display: flex;
    align-items: center;
    min-height: 3.5rem;
  }
</style>
