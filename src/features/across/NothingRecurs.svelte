<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { writtenPart } from '../../core/ideas';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { obstacleIn, type Obstacle } from './obstacle';

  const workspace = getWorkspace();
  const NO_PATTERN: Obstacle = {
    title: 'Nothing clearly keeps coming back',
    help: 'No wording turns up in wrong answers to several questions more often than chance would have it. An idea that you name is looked for more closely.',
  };
  const ON_PAPER: Obstacle = {
    title: 'There are no written answers to compare',
    help: 'These are on paper. Tick a wrong idea of one name under several questions, or in several quizzes, and it is followed under Ideas.',
  };
  const { title, help, mark } = $derived(
    workspace.isOnPaper ? ON_PAPER : (obstacleIn(writtenPart(workspace.gradebook)) ?? NO_PATTERN),
  );
</script>

{#snippet goMarking()}<a class="button" href={workspace.link('marking')}>Mark answers</a>{/snippet}

<EmptyState {title} actions={mark ? goMarking : undefined}>{help}</EmptyState>
