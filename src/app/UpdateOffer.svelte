<script lang="ts">
  import { update } from './offline.svelte';
</script>

{#if update.install}
  <aside class="callout accent row no-print" aria-label="Update">
    <span role="status">A new version is ready. Your work is kept.</span>
    <button class="small" onclick={update.install}>Update now</button>
    <button class="quiet small" onclick={() => (update.install = undefined)}>Later</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: var(--space-2);
    left: 50%;
    z-index: 20;
    padding-block: var(--space-2);
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
