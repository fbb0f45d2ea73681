<script lang="ts">
  import { highlight } from './highlight';

  const { text, words = [] }: { text: string; words?: readonly string[] } = $props();
</script>

{#each highlight(text, words) as part, position (position)}
  {#if part.marked}<mark>{part.text}</mark>{:else}{part.text}{/if}
{/each}
