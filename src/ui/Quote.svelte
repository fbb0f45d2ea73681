<!-- A student's own words, with the telling ones marked. -->
<script lang="ts">
  import Highlighted from './Highlighted.svelte';

  interface Props {
    text: string;
    /** Tokens to mark, as `tokenize` gives them. */
    words?: readonly string[];
    /** Cuts it off after this many lines. */
    lines?: number;
  }
  const { text, words, lines }: Props = $props();
</script>

<blockquote dir="auto" class={{ clamp: lines }} style:--lines={lines}><Highlighted {text} {words} /></blockquote>

<style>
  blockquote {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--quote-colour, var(--line-strong));
    white-space: pre-line;
  }
</style>
