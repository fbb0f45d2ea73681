<script lang="ts">
  import type { Span } from '../core/text';
  import { highlight, highlightSpans } from './highlight';

  interface Props {
    text: string;
    words?: readonly string[];
    /** Marked in place of the words. */
    spans?: readonly Span[];
  }
  const { text, words = [], spans }: Props = $props();
</script>

{#each spans ? highlightSpans(text, spans) : highlight(text, words) as part, position (position)}
  {#if part.marked}<mark>{part.text}</mark>{:else}{part.text}{/if}
{/each}
