<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick, untrack } from 'svelte';
  import { isPoint, STARTER_PARTS } from '../../core/gradebook';
  import type { ListedScheme } from '../../db/bank/list';
  import { editScheme } from '../../db/bank/own';
  import { newId } from '../../db/ids';
  import { describeProblem } from '../../state/problems';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatNumber } from '../../ui/format';
  import { notify } from '../../ui/notices.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import PointAsides from '../shared/markscheme/PointAsides.svelte';
  import TypedScheme from '../shared/markscheme/TypedScheme.svelte';
  import { starterLabels } from '../shared/packs/starter-labels';
  import { differences } from './edits';

  const { scheme, onclose }: { scheme: ListedScheme; onclose: () => void } = $props();
  const LEAST_MAX = 0.01;
  const before = untrack(() => scheme);
  let reference = $state(before.reference);
  let max = $state(before.max ?? null);
  let ideas = $state(before.ideas.map((idea) => ({ ...idea, starter: { ...idea.starter } })));
  let problem = $state('');
  let adder: HTMLButtonElement;
  let list: HTMLElement;

  /** An idea that has gone by a student's words may stay without a name. */
  const mayBeNameless = (id: string): boolean => before.ideas.some((idea) => idea.id === id && !idea.name);
  const hadStarter = (id: string): boolean => before.ideas.some((idea) => idea.id === id && idea.starter);

  async function add(): Promise<void> {
    ideas.push({ id: newId(), name: '', wrong: true, starter: {} });
    await tick();
    list.lastElementChild?.querySelector('input')?.focus();
  }

  function remove(id: string): void {
    ideas = ideas.filter((idea) => idea.id !== id);
    adder.focus();
  }

  async function save(): Promise<void> {
    const { parts, names } = differences(before, { reference, max: max ?? undefined, ideas: $state.snapshot(ideas) });
    if (parts.length + names.length === 0) return onclose();
    try {
      await editScheme(before.lineage, parts, names);
      notify('Saved for future quizzes. No existing quiz has changed.');
      onclose();
    } catch (error) {
      problem = describeProblem(error);
    }
  }
</script>

<Dialog title="Edit this question in the bank" wide {onclose} onsubmit={save}>
  <p class="question" dir="auto">{before.text}</p>
  <div class="top">
    <label class="field">
      Model answer
      <textarea
        rows="2"
        dir="auto"
        bind:value={reference}
        placeholder={before.pickedIn && `A student’s answer, picked in ${before.pickedIn}. Type your own to share it.`}
      ></textarea>
    </label>
    <label class="field">Full marks <NumberField bind:value={max} min={LEAST_MAX} /></label>
  </div>

  <TypedScheme text={before.markScheme} />

  <h3>Ideas</h3>
  <div class="stack" bind:this={list}>
    {#each ideas as idea, at (idea.id)}
      <fieldset aria-label="Idea {at + 1}">
        <div class="name">
          <label class="field">
            {isPoint(idea) && max ? `Point, worth ${formatNumber(idea.marks * max)}` : 'Name'}
            <input
              dir="auto"
              bind:value={idea.name}
              required={!mayBeNameless(idea.id)}
              pattern=".*\S.*"
              placeholder={mayBeNameless(idea.id) ? 'Not named yet' : undefined}
            />
          </label>
          {#if isPoint(idea)}<PointAsides anyOf={idea.anyOf} accept={idea.accept} reject={idea.reject} />{/if}
        </div>
        <label class="field">
          Verdict
          <select bind:value={() => idea.wrong ?? null, (wrong) => (idea.wrong = wrong ?? undefined)}>
            <option value={true}>Wrong</option>
            <option value={false}>Right</option>
            <option value={null}>Not judged</option>
          </select>
        </label>
        <label class="field feedback">
          Feedback
          <textarea rows="3" dir="auto" bind:value={idea.feedback}></textarea>
        </label>
        <button
          type="button"
          class="quiet icon"
          aria-label="Remove idea {at + 1}"
          title="Remove"
          onclick={() => remove(idea.id)}
        >
          <Trash />
        </button>
        {#if idea.wrong !== false || isPoint(idea) || hadStarter(idea.id)}
          <details open={hadStarter(idea.id)}>
            <summary class="small">{hadStarter(idea.id) ? 'Starter' : 'Write a starter'}</summary>
            <div class="starter">
              {#each STARTER_PARTS as part (part)}
                <label class="field">
                  {starterLabels(idea.wrong)[part]}
                  <textarea rows="2" dir="auto" bind:value={idea.starter[part]}></textarea>
                </label>
              {/each}
            </div>
          </details>
        {/if}
      </fieldset>
    {/each}
  </div>
  <div><button type="button" bind:this={adder} onclick={add}><Plus /> Add an idea</button></div>

  <p class="small muted">
    This changes what future quizzes get, and no quiz that you already have.
    {#if ideas.some(isPoint)}A point’s worth is changed in a quiz’s mark scheme.{/if}
  </p>
  {#if problem}<p class="callout wrong" role="alert">Nothing was saved. {problem}</p>{/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Save</button>
  {/snippet}
</Dialog>

<style>
  .question {
    font-weight: 550;
    white-space: pre-line;
  }
  .top,
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2) var(--space-3);
  }
  .top > :first-child,
  .feedback {
    flex: 3 1 14rem;
  }
  .name {
    flex: 2 1 12rem;
    min-width: 0;
  }
  fieldset {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  fieldset button {
    align-self: end;
  }
  details {
    flex-basis: 100%;
  }
  .starter {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-2) var(--space-3);
    margin-top: var(--space-2);
  }
  .field {
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
