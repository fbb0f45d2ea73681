<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** One sentence under the title. */
    lead?: string;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, lead, actions, children }: Props = $props();
</script>

<div class="stack page">
  <div class="row spread top">
    <div class="heading">
      <h1>{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row no-print">{@render actions()}</div>{/if}
  </div>
  {@render children()}
</div>

<style>
  .page {
    --gap: var(--space-4);
  }
  .top {
    align-items: start;
  }
  .heading {
    display: grid;
    flex: 1 1 20rem;
    gap: var(--space-1);
    min-width: 0;
  }
</style>
