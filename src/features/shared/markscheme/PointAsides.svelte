<!-- The wordings that a point accepts, and those that it does not. -->
<script lang="ts">
  const { accept = [], reject = [] }: { accept?: string[]; reject?: string[] } = $props();
</script>

{#if accept.length > 0}<p class="small muted">Accept: <bdi>{accept.join(' · ')}</bdi></p>{/if}
{#if reject.length > 0}<p class="small muted">Do not accept: <bdi>{reject.join(' · ')}</bdi></p>{/if}
