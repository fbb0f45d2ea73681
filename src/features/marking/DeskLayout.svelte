<!-- The question over two columns, whose children take the areas `main` and `side`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Question } from '../../core/gradebook';
  import Prompt from './Prompt.svelte';

  interface Props {
    question: Question;
    /** The side starts level with the question, which leaves room for a long checklist. */
    tall: boolean;
    busy: boolean;
    children: Snippet;
  }
  const { question, tall, busy, children }: Props = $props();
</script>

<div class={['desk', { tall }]} data-busy={busy}>
  <div style:grid-area="prompt"><Prompt {question} /></div>
  {@render children()}
</div>

<style>
  .desk {
    display: grid;
    grid-template: 'prompt prompt' auto 'main side' 1fr / minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4);
  }
  .tall {
    grid-template: 'prompt side' auto 'main side' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    row-gap: var(--space-3);
  }
  .tall :global(.prompt > h2) {
    font-size: var(--text-body);
  }
  .desk :global([tabindex='-1']) {
    outline: none;
  }
  @media (width < 64rem) {
    .desk {
      display: flex;
      flex-direction: column;
    }
  }
</style>
