<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';

  const workspace = getWorkspace();
</script>

{#if workspace.isOnPaper}
  <EmptyState title="This quiz shows no shared wrong idea yet">
    It takes one that is ticked on two or more papers.
    {#snippet actions()}<a class="button primary" href={workspace.link('papers')}>Go through the papers</a>{/snippet}
  </EmptyState>
{:else}
  <EmptyState title="This quiz shows no shared wrong idea yet">
    It takes two or more students who say the same, and you to mark their answers or call their group a wrong idea.
    {#snippet actions()}<a class="button primary" href={workspace.link('sort')}>Sort the answers</a><a
        class="button"
        href={workspace.link('question')}
      >
        Look at the answers
      </a>{/snippet}
  </EmptyState>
{/if}
