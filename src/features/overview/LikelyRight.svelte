<!-- What is likely right needs no reteaching, so it is folded away. -->
<script lang="ts">
  import type { Finding } from '../../core/ideas';
  import { plural } from '../../ui/format';
  import FindingCards from './FindingCards.svelte';

  const { findings }: { findings: Finding[] } = $props();
  let open = $state(false);
</script>

<details class="no-print" bind:open>
  <summary class="muted">Likely right: {plural(findings.length, 'group')}</summary>
  {#if open}<div class="stack"><FindingCards {findings} /></div>{/if}
</details>

<style>
  summary {
    padding-block: var(--space-2);
    font-weight: 600;
  }
</style>
