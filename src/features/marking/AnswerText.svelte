<script lang="ts">
  import type { Snippet } from 'svelte';
  import { wordsOf, type Answer } from '../../core/gradebook';
  import Quote from '../../ui/Quote.svelte';

  interface Props {
    answer: Answer;
    words?: string[];
    lines?: number;
    /** Its words, marked in another way. */
    children?: Snippet;
  }
  const { answer, words, lines, children }: Props = $props();
</script>

<div>
  {#if answer.choice !== undefined}<p class="small muted">Chose: <span dir="auto">{answer.choice}</span></p>{/if}
  {#if answer.text}<Quote text={wordsOf(answer)} {words} {lines} {children} />{:else}<p class="muted">No answer</p>{/if}
</div>
