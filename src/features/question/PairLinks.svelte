<!-- From an explanation to its choice, and from a choice to its explanations. -->
<script lang="ts">
  import { editQuestion, type Question } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { labelOfQuestion, questionNumber } from '../shared/labels';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const explanations = $derived(workspace.gradebook.questions.filter(({ explains }) => explains === question.id));
  const unpair = (): void =>
    workspace.decide('Unpair questions', [editQuestion(workspace.decisions, question.id, { explains: '' })]);
</script>

{#if question.explains !== undefined}
  <p>
    <span class="muted">Explains</span>
    <a dir="auto" href={workspace.link('question', question.explains)}>
      {labelOfQuestion(workspace, question.explains)}
    </a>
    <button class="quiet small no-print" onclick={unpair}>Unpair</button>
  </p>
{/if}
{#each explanations as explanation (explanation.id)}
  <p><a href={workspace.link('question', explanation.id)}>See the reasons given in {questionNumber(explanation)}</a></p>
{/each}

<style>
  p {
    margin-top: calc(-1 * var(--space-2));
  }
  button {
    vertical-align: middle;
  }
</style>
