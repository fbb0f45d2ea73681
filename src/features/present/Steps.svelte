<!-- The three steps of a starter, each editable where it stands. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { QUOTES_SHOWN, set, type StarterPart } from '../../core/gradebook';
  import { draftsOf, writtenStarterOf, type Card, type Starter, type Subject } from '../../core/ideas';
  import { unmasked, type NameGate } from '../../core/privacy';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { starterLabels } from '../shared/packs/starter-labels';
  import FreshActions from './FreshActions.svelte';
  import Part from './Part.svelte';

  interface Props {
    subject: Subject;
    /** All of its question's. */
    cards: Card[];
    starter: Starter;
    gate: NameGate;
  }
  const { subject, cards, starter, gate }: Props = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const editor = new Editor();
  const written = $derived(writtenStarterOf(workspace, subject));
  const drafts = $derived(draftsOf(workspace.shown, subject, cards, gate));
  const isPoint = $derived(starter.about === 'point');

  function write(part: StarterPart, edited: string): void {
    const typed = unmasked(edited, written[part] ?? drafts[part], gate);
    // A slide needs its error, but can do without a reason.
    const text = typed === drafts[part] || (typed === '' && part !== 'why') ? undefined : typed;
    if (text !== written[part]) editor.writeStarter(subject, { [part]: text });
  }

  const fieldOf = (part: StarterPart): Pick<ComponentProps<typeof Part>, 'label' | 'text' | 'isDraft' | 'onwrite'> => ({
    label: starterLabels(!isPoint)[part],
    text: starter[part],
    isDraft: written[part] === undefined,
    onwrite: (text) => write(part, text),
  });

  function reset(step: HTMLElement | null, parts: StarterPart[]): void {
    editor.writeStarter(subject, Object.fromEntries(parts.map((part) => [part, undefined])));
    // The button goes, and would take the focus with it.
    step?.querySelector('textarea')?.focus();
  }

  const show = (key: string, shown: boolean): void => workspace.decide('Choose quote', [set(QUOTES_SHOWN, key, shown)]);
</script>

{#snippet heading(title: string, parts: StarterPart[])}
  <div class="row spread head">
    <h2>{title}</h2>
    {#if parts.some((part) => written[part] !== undefined)}
      <button
        class="quiet small"
        aria-label="Reset step {title}"
        onclick={({ currentTarget }) => reset(currentTarget.closest('section'), parts)}
      >
        Reset
      </button>
    {/if}
  </div>
{/snippet}

<p class="muted" dir="auto">{starter.prompt}</p>
<div class="columns steps" {@attach holdings.steady.hold}>
  <section class="card stack">
    {@render heading(isPoint ? '1. What is missing?' : '1. Spot the error', ['error'])}
    <Part
      hideLabel
      placeholder={isPoint ? 'Write an answer that leaves this point out' : 'Write an answer with this error in it'}
      {...fieldOf('error')}
    />
    {#if written.errorQuoted}
      <p class="small muted">This is still a student’s wording, so other classes will not get it.</p>
    {/if}
    {#if starter.students === 0 && !isPoint}
      <a class="small" href={workspace.link('question', subject.question)}>Check its suggestions, to quote them here</a>
    {/if}
    {#if starter.quotes.length > 0}
      <fieldset class="stack quotes">
        <legend class="small muted">Quotes to show</legend>
        {#each starter.quotes as { key, text, shown } (text)}
          <label>
            <input type="checkbox" checked={shown} onchange={(event) => show(key, event.currentTarget.checked)} />
            <span dir="auto">{text}</span>
          </label>
        {/each}
      </fieldset>
    {/if}
  </section>

  <section class="card stack">
    {@render heading(isPoint ? '2. What was missing' : '2. Why it is wrong', ['why'])}
    {#if isPoint}<p class="callout right" dir="auto">{starter.name}</p>{/if}
    <Part
      hideLabel
      placeholder={isPoint ? 'Say why it matters, if you like' : 'Say why, or let the class work it out'}
      {...fieldOf('why')}
    />
    <div class="field">
      {#if starter.right}
        <span class="small muted">Shown with a right answer</span>
        <p dir="auto">{starter.right}</p>
      {/if}
      <a class="small" href={workspace.link('question', subject.question)}>
        {starter.right ? 'Change it under Questions' : 'Add a model answer to show with it'}
      </a>
    </div>
  </section>

  <section class="card stack">
    {@render heading('3. A question to try', ['question', 'answer'])}
    <Part hideLabel placeholder="Write a fresh question on the same {starter.about}" {...fieldOf('question')} />
    <Part placeholder="Shown once they have tried" {...fieldOf('answer')} />
    <FreshActions {subject} {starter} {gate} onchoose={(fresh) => editor.writeStarter(subject, fresh)} />
  </section>
</div>

<style>
  .steps {
    --column: 17rem;
  }
  .head {
    min-height: 1.75rem;
  }
  .quotes {
    --gap: var(--space-2);
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  .quotes label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .field {
    grid-template-columns: minmax(0, 1fr);
  }
  a {
    justify-self: start;
    padding-block: 3px;
  }
</style>
