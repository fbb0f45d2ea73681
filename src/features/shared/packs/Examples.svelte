<!-- A pack's examples as one running line. `whole` shows them all at once. -->
<script lang="ts">
  import { formatNumber } from '../../../ui/format';

  const { texts, whole = false }: { texts: string[]; whole?: boolean } = $props();
  const FEW = 3;
  let open = $state(false);
</script>

{#if texts.length > 0}
  <p class="small muted">
    {#each whole || open ? texts : texts.slice(0, FEW) as text (text)}<q dir="auto">{text}</q>{/each}
    {#if !whole && texts.length > FEW}
      <button type="button" class="quiet small" aria-expanded={open} onclick={() => (open = !open)}>
        {open ? 'Fewer' : `${formatNumber(texts.length - FEW)} more`}
      </button>
    {/if}
  </p>
{/if}

<style>
  q {
    margin-inline-end: var(--space-2);
  }
  button.quiet {
    min-height: 1.5rem;
    color: var(--accent-text);
  }
</style>
