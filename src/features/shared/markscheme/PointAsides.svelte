<!-- The list that a point is on, the wordings that it accepts, and those that it does not. -->
<script lang="ts">
  import type { KnownIdea } from '../../../core/gradebook';

  const { anyOf, accept = [], reject = [] }: Pick<KnownIdea, 'anyOf' | 'accept' | 'reject'> = $props();
</script>

{#if anyOf}<p class="small muted">Any {anyOf.most} of list {anyOf.list + 1}</p>{/if}
{#if accept.length > 0}<p class="small muted">Accept: <bdi>{accept.join(' · ')}</bdi></p>{/if}
{#if reject.length > 0}<p class="small muted">Do not accept: <bdi>{reject.join(' · ')}</bdi></p>{/if}
