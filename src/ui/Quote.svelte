<!-- A student's own words, with the telling ones marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Highlighted from './Highlighted.svelte';

  interface Props {
    text: string;
    /** Tokens to mark, as `tokenize` gives them. */
    words?: readonly string[];
    /** Cuts it off after this many lines. */
    lines?: number;
    /** The text, marked in another way. */
    children?: Snippet;
  }
  const { text, words, lines, children }: Props = $props();
</script>

<blockquote dir="auto" class={{ clamp: lines }} style:--lines={lines}>
  {#if children}{@render children()}{:else}<Highlighted {text} {words} />{/if}
</blockquote>

<style>
  blockquote {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--quote-colour, var(--line-strong));
    white-space: pre-line;
  }
</style>
