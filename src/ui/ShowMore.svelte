<!-- Ends a long list of which only the first `shown` items are drawn. -->
<script lang="ts">
  import { formatNumber } from './format';

  let { shown = $bindable(), total, step }: { shown: number; total: number; step: number } = $props();
</script>

{#if total > shown}
  <button type="button" class="quiet small no-print" onclick={() => (shown += step)}>
    Show more ({formatNumber(total - shown)} left)
  </button>
{/if}

<style>
  button {
    align-self: start;
  }
</style>
