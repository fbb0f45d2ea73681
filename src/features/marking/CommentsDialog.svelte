<!-- Comments on equal answers. Each has its own field, since a comment is for one student. -->
<script lang="ts">
  import type { Answer } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { plural } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import CommentField from '../shared/points/CommentField.svelte';
  import AnswerText from './AnswerText.svelte';
  import { authorAmong } from '../shared/authors.svelte';

  const { answers, onclose }: { answers: Answer[]; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const PAGE = 5;
  let shown = $state(PAGE);
</script>

<Dialog title="Comment for one student" {onclose} onsubmit={onclose}>
  {#if answers[0].text}<AnswerText answer={answers[0]} lines={4} />{/if}
  {#if answers.length > 1}
    <p class="callout small">{plural(answers.length, 'student')} gave this answer. Each sees only their own comment.</p>
  {/if}
  {#each answers.slice(0, shown) as answer (answer.student)}
    <CommentField {answer} label="Comment for {authorAmong(workspace, answer, answers)}" onleave={onclose} />
  {/each}
  <ShowMore total={answers.length} step={4 * PAGE} bind:shown />
  <p class="small muted">It is saved as you type, and goes on the student’s feedback slip.</p>
  {#snippet actions()}<button class="primary">Done <kbd>Enter</kbd></button>{/snippet}
</Dialog>
