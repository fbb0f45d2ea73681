<!-- Loads a component on demand, and keeps a fault inside it from taking the page down. -->
<script lang="ts">
  import type { Component } from 'svelte';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#snippet failed(error: unknown)}
  <p class="callout wrong row spread" role="alert">
    This part could not be shown ({error instanceof Error ? error.message : error}). Your work is saved.
    <button onclick={() => location.reload()}>Reload</button>
  </p>
{/snippet}

<!-- Keyed, so that the component being left is gone before it can react to the new address. -->
{#key load}
  {#await load() then { default: Loaded }}
    <svelte:boundary {failed}><Loaded /></svelte:boundary>
  {:catch error}
    {@render failed(error)}
  {/await}
{/key}
