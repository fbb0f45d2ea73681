<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';

  const { shortfall, accepted }: { shortfall: string; accepted: number } = $props();
  const workspace = getWorkspace();
</script>

{#if workspace.gradebook.questions.some(({ kind }) => kind === 'written')}
  <EmptyState title="Too little to go on yet">
    {shortfall}
    {#if accepted > 0}Suggestions that you accepted in bulk do not count.{/if}
    {#snippet actions()}<a class="button" href={workspace.link('marking')}>Go to Marking</a>{/snippet}
  </EmptyState>
{:else}
  <EmptyState title="This assessment has no written answers">
    These methods read what students wrote, {workspace.isOnPaper
      ? 'and that is on the papers. Every mark here is your own'
      : 'so bring an export that includes their answers'}. Marks alone are enough to check how well topics are found.
    {#snippet actions()}<a class="button" href={workspace.link('accuracy', 'topics')}>Check the topics</a>{/snippet}
  </EmptyState>
{/if}
