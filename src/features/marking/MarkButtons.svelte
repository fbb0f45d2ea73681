<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Question } from '../../core/gradebook';
  import { markSteps } from '../../core/scoring';
  import { formatNumber } from '../../ui/format';
  import MarkProblem from './keys/MarkProblem.svelte';
  import type { Typist } from './keys/typist.svelte';
  import { shortcuts } from '../../ui/shortcuts';

  const { question, typist }: { question: Question; typist: Typist } = $props();
  const workspace = getWorkspace();
  const { entry } = $derived(typist);
  const typing = $derived(entry.phase === 'typing');
  // The buttons stay as they are while a mark is typed.
  let before: number[] | undefined;
  const steps = $derived.by(
    () => (before = (typing && before) || markSteps(workspace.answersTo(question.id), question.max)),
  );
  let field: HTMLInputElement;

  const onkeydown = shortcuts(() => ({ s: () => typist.skip(), o: () => field.focus() }));

  /** The second half of a double click would mark the next answer. */
  function give(score: number, { detail }: MouseEvent): void {
    if (detail <= 1) typist.give(score);
  }

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (typing) typist.press({ name: 'enter' });
  }

  function leave(): void {
    typist.press({ name: 'cancel' });
    field.blur();
  }
</script>

<svelte:window {onkeydown} />

<form class="row" aria-label="Your mark" onsubmit={enter}>
  {#each steps as step (step)}
    <button type="button" class="step" aria-label="Give {formatNumber(step)}" onclick={(click) => give(step, click)}>
      {formatNumber(step)}
    </button>
  {/each}
  <input
    bind:this={field}
    class={{ typing }}
    aria-label="Another mark"
    placeholder="Other"
    inputmode="decimal"
    autocomplete="off"
    value={entry.phase === 'typing' ? entry.text : ''}
    oninput={() => typist.press({ name: 'text', text: field.value })}
    onkeydown={({ key }) => key === 'Escape' && leave()}
  />
  {#if typing}<button class="primary">Done <kbd>Enter</kbd></button>{/if}
  <button type="button" class="quiet skip" onclick={() => typist.skip()}>Skip <kbd>S</kbd></button>
</form>
<MarkProblem {question} {typist} />
<p class="small muted">
  Type the mark, such as 1 or 0.5. If it does not move on, press <kbd>Enter</kbd>. <kbd>F</kbd> is full marks, and
  <kbd>Backspace</kbd> corrects.
</p>

<style>
  .step {
    min-width: 2.75rem;
    min-height: 2.5rem;
    font-size: var(--text-large);
  }
  form input {
    width: 4.5rem;
    height: 2.5rem;
  }
  form input.typing {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
    font-size: var(--text-large);
  }
  .skip {
    margin-inline-start: auto;
  }
</style>
