<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Why there is nothing to show. */
    title: string;
    level?: number;
    /** What would help. */
    children: Snippet;
    actions?: Snippet;
  }
  const { title, level = 2, children, actions }: Props = $props();
</script>

<div class="card stack">
  <svelte:element this={`h${level}`}>{title}</svelte:element>
  <p class="muted">{@render children()}</p>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .card {
    align-items: center;
    padding: var(--space-6) var(--space-5);
    text-align: center;
  }
  p {
    max-width: 36rem;
  }
</style>
