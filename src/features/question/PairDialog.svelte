<!-- Says which earlier choice, if any, a written question explains. -->
<script lang="ts">
  import { editQuestion, isChoiceLike, type Question } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { shorten } from '../../ui/format';
  import { questionLabel, questionNumber } from '../shared/labels';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();

  /** The nearest first. */
  const choices = $derived(
    workspace.gradebook.questions
      .filter(
        (other) =>
          other.id === question.explains ||
          ((other.number ?? 0) < (question.number ?? 0) && isChoiceLike(other, workspace.answersTo(other.id))),
      )
      .reverse(),
  );
  let picked = $state<string>();
  const explains = $derived(picked ?? question.explains ?? choices.at(0)?.id ?? '');

  function save(): void {
    if (explains !== (question.explains ?? ''))
      workspace.decide(explains ? 'Pair questions' : 'Unpair questions', [
        editQuestion(workspace.decisions, question.id, { explains }),
      ]);
    onclose();
  }
</script>

<Dialog title="Pair with a choice" {onclose} onsubmit={save}>
  {#if choices.length > 0}
    <label class="field">
      Which question does {questionNumber(question)} explain?
      <select bind:value={() => explains, (id) => (picked = id)}>
        {#each choices as choice (choice.id)}<option value={choice.id}>
            {shorten(questionLabel(choice), 90)}
          </option>{/each}
        <option value="">None: it stands alone</option>
      </select>
    </label>
    <p class="muted">Each reason is then shown and grouped with what that student chose. No mark changes.</p>
  {:else}
    <p>
      No earlier question is answered with an option, a yes or no, or a number. If one is, open it and set its kind to
      ‘Choice’.
    </p>
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    {#if choices.length > 0}<button class="primary">Save</button>{/if}
  {/snippet}
</Dialog>

<style>
  select {
    width: 100%;
    text-overflow: ellipsis;
  }
</style>
