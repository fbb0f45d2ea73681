<!-- The comments that equal answers have had, each with whose it is. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { commentOn, type Answer } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { authorAmong } from '../shared/authors.svelte';

  const { answers }: { answers: Answer[] } = $props();
  const workspace = getWorkspace();
  const commented = $derived(answers.filter((answer) => commentOn(answer, workspace.decisions)));
</script>

{#each commented as answer (answer.student)}
  <p class="small">
    <MessageSquare />
    <span>
      <span class="muted">For {authorAmong(workspace, answer, answers)}:</span>
      <span dir="auto">{commentOn(answer, workspace.decisions)}</span>
    </span>
  </p>
{/each}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    white-space: normal;
  }
  p :global(svg) {
    margin-top: 0.15rem;
    color: var(--text-muted);
  }
</style>
