<!-- The frame of a page that belongs to no class. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import Brand from './Brand.svelte';

  const { title, wide, children }: { title: string; wide?: boolean; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Reteach</title></svelte:head>

<header class="row spread no-print">
  <Brand />
  <button class="quiet" onclick={() => history.back()}><ArrowLeft /> Back</button>
</header>

<main class={{ wide }}>{@render children()}</main>

<style>
  header {
    padding: var(--space-3) var(--space-4);
  }
  main {
    max-width: 50rem;
    margin-inline: auto;
    padding: 0 var(--space-4) var(--space-7);
  }
  .wide {
    max-width: 66rem;
  }
  @media print {
    main {
      padding: 0;
    }
  }
</style>
