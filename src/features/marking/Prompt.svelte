<!-- The question, with the two things about it that marking depends on. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { editQuestion, pointsOf, type Question } from '../../core/gradebook';
  import { readableMaths } from '../../core/text';
  import Dialog from '../../ui/Dialog.svelte';
  import { plural } from '../../ui/format';
  import NumberField from '../../ui/NumberField.svelte';
  import { explainedLabel } from '../shared/labels';
  import MaximumEffects from '../shared/markscheme/MaximumEffects.svelte';
  import MarkSchemeButton from '../shared/markscheme/MarkSchemeButton.svelte';
  import { highestTotal } from '../shared/raising';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  let draft = $state<{ max: number | null; reference: string }>();
  const highest = $derived(Math.max(0.01, highestTotal(workspace.answersTo(question.id))));

  function save(): void {
    if (draft) {
      // A guess that was left as it stood is still a guess.
      const max = question.maxIsGuess && draft.max === question.max ? null : draft.max;
      const edit = { ...(max !== null && { max }), reference: draft.reference.trim() };
      workspace.decide('Edit question', [editQuestion(workspace.decisions, question.id, edit)]);
    }
    draft = undefined;
  }
</script>

<div class="stack prompt">
  {#if question.stem}<p class="muted" dir="auto">{explainedLabel(question)}</p>{/if}
  <h2 dir="auto">{readableMaths(question.text)}</h2>
  <div class="muted facts">
    {#if question.reference}
      <strong>Model answer:</strong>
      <span dir="auto">{readableMaths(question.reference)}</span>
    {:else if question.kind !== 'marks' && pointsOf(question).length === 0}
      No model answer yet. One makes the suggestions better.
    {/if}
    <span class={['badge', question.maxIsGuess && 'caution']}>
      {plural(question.worthNothing ? 0 : question.max, 'mark')}{question.maxIsGuess ? ', at a guess' : ''}
    </span>
    <button
      class="quiet small icon"
      aria-label="Edit the model answer and full marks"
      onclick={() =>
        (draft = { max: question.worthNothing ? null : question.max, reference: question.reference ?? '' })}
    >
      <Pencil />
    </button>
    {#if question.kind === 'written'}<MarkSchemeButton {question} />{/if}
  </div>
</div>

{#if draft}
  <Dialog title="Model answer and full marks" onclose={() => (draft = undefined)} onsubmit={save}>
    <label class="field">Model answer <textarea rows="4" bind:value={draft.reference}></textarea></label>
    <p class="small muted">If several answers are right, put a bar between them: capitalism | market economy</p>
    <label class="field">
      Full marks
      <NumberField min={Math.min(highest, question.max)} required={!question.worthNothing} bind:value={draft.max} />
    </label>
    {#if draft.max}<MaximumEffects {question} max={draft.max} />{/if}
    {#snippet actions()}
      <button type="button" onclick={() => (draft = undefined)}>Cancel</button>
      <button class="primary">Save</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .prompt {
    --gap: var(--space-1);
  }
  h2 {
    white-space: pre-line;
  }
  strong {
    font-weight: 600;
  }
  .facts > :global(button) {
    vertical-align: middle;
  }
</style>
