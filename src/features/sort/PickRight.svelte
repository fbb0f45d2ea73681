<script lang="ts">
  import { editQuestion, isExact, wordsWithChoice, type QuestionEdit } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { removeFromQuiz } from '../shared/arrange/remove';
  import Choices from './Choices.svelte';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';
  import StepFrame from './StepFrame.svelte';
  import type { KeyStep } from './steps';

  const { step }: { step: KeyStep } = $props();
  const workspace = getWorkspace();
  const session = getSession();
  const { question, answers } = $derived(step);
  let typed = $derived.by(() => {
    void step;
    return '';
  });

  function save(edit: QuestionEdit): void {
    session.decide(() => workspace.decide('Set model answer', [editQuestion(workspace.decisions, question.id, edit)]));
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() === '') return;
    // The keys are shortcuts again for the next step.
    (document.activeElement as HTMLElement | null)?.blur();
    save({ reference: typed.trim() });
  }
</script>

<StepFrame {question}>
  <div>
    <h2 id="step-title">Which answer is right?</h2>
    <p class="muted">It becomes the model answer, which slides and feedback slips show.</p>
  </div>
  <Choices
    label="Answers"
    items={answers}
    first={9}
    onpick={(answer) =>
      save({ reference: answer.text.trim(), ...(!isExact(answer, question) && { referenceQuoted: true }) })}
  >
    {#snippet children(answer)}<span dir="auto">{wordsWithChoice(answer)}</span>{/snippet}
  </Choices>
  <form class="row no-print" {onsubmit}>
    <input
      aria-label="Or type a model answer"
      placeholder="Or type a model answer (T)"
      aria-keyshortcuts="T"
      dir="auto"
      bind:value={typed}
    />
    <button disabled={typed.trim() === ''}>Use this</button>
  </form>
  {#snippet actions()}
    {#if workspace.questions.size > 1}
      <KeyButton key="D" onpress={() => session.decide(() => removeFromQuiz(workspace, 'question', question.id))}>
        Remove this question
      </KeyButton>
    {/if}
    {#if session.agenda.cards.length > 0}
      <KeyButton key="A" onpress={() => session.skip(session.agenda.keys.map(({ id }) => id))}>
        Skip all model answers
      </KeyButton>
    {/if}
  {/snippet}
</StepFrame>

<style>
  h2 {
    font-size: var(--text-title);
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
