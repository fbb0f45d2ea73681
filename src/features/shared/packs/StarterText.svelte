<!-- An idea's starter, in the teacher's words for its parts. -->
<script lang="ts">
  import { STARTER_PARTS, type WrittenStarter } from '../../../core/gradebook';
  import { starterLabels } from './starter-labels';

  interface Props {
    starter: WrittenStarter | undefined;
    wrong: boolean | undefined;
    open?: boolean;
  }
  const { starter, wrong, open = false }: Props = $props();
</script>

{#if starter}
  <details class="small" {open}>
    <summary>Starter</summary>
    {#each STARTER_PARTS.filter((part) => starter[part]) as part (part)}
      <p><span class="muted">{starterLabels(wrong)[part]}:</span> <bdi>{starter[part]}</bdi></p>
    {/each}
  </details>
{/if}

<style>
  p {
    margin-inline-start: var(--space-4);
    white-space: pre-line;
  }
</style>
