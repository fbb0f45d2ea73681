<script lang="ts">
  import { wordsOf, type Answer } from '../../core/gradebook';
  import Quote from '../../ui/Quote.svelte';

  const { answer, words, lines }: { answer: Answer; words?: string[]; lines?: number } = $props();
</script>

<div>
  {#if answer.choice !== undefined}<p class="small muted">Chose: <span dir="auto">{answer.choice}</span></p>{/if}
  {#if answer.text}<Quote text={wordsOf(answer)} {words} {lines} />{:else}<p class="muted">No answer</p>{/if}
</div>
