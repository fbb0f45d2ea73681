<script lang="ts">
  import { untrack } from 'svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { holdsSeveralIdeas, shownOn, type Card } from '../../core/ideas';
  import type { Question } from '../../core/gradebook';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import { Editor } from '../../state/editor';
  import NumberField from '../../ui/NumberField.svelte';

  const { card, question, onclose }: { card: Card; question: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const editor = new Editor();
  const answers = $derived(workspace.answersOf(question.id, shownOn(card)));
  const unmarked = $derived(answers.filter(({ score }) => score === null));

  // One idea of several says nothing of what the whole answer is worth.
  const isPart = $derived(holdsSeveralIdeas(question, workspace.answersTo(question.id)));
  let score = $state(untrack(() => (isPart ? null : { right: question.max, wrong: 0, unknown: null }[card.verdict])));
  let replace = $state(untrack(() => unmarked.length === 0));
  const chosen = $derived(replace ? answers : unmarked);

  function save(): void {
    if (score !== null) editor.mark(chosen, score);
    onclose();
  }
</script>

<Dialog title="Mark ‘{shorten(card.name, 60)}’" {onclose} onsubmit={save}>
  {#if card.students.length === 0}
    <p class="callout caution">These answers are only suggested for this idea. Read them before you mark them.</p>
  {/if}
  {#if isPart}<p class="muted">The mark is for the whole answer, whatever other ideas it shows.</p>{/if}
  <label class="field">
    Mark, out of {formatNumber(question.max)}
    <NumberField max={question.max} required bind:value={score} />
  </label>
  {#if unmarked.length < answers.length}
    <label class="row">
      <input type="checkbox" bind:checked={replace} />
      Replace the {plural(answers.length - unmarked.length, 'mark')} already given
    </label>
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={chosen.length === 0}>Mark {plural(chosen.length, 'answer')}</button>
  {/snippet}
</Dialog>
