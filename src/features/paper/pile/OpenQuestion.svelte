<script lang="ts">
  import { range } from 'd3-array';
  import { flushSync, onMount } from 'svelte';
  import {
    commentOn,
    decided,
    IDEAS,
    modelAnswerOf,
    pointsOf,
    type Answer,
    type Question,
    type Student,
    type Ticks,
  } from '../../../core/gradebook';
  import { formatNumber } from '../../../ui/format';
  import { questionLabel } from '../../shared/labels';
  import MarkSchemeButton from '../../shared/markscheme/MarkSchemeButton.svelte';
  import Checklist from '../../shared/points/Checklist.svelte';
  import CommentField from '../../shared/points/CommentField.svelte';
  import { keysOfChecklist } from '../../shared/points/keys';
  import { fullMarks, noMarks } from './entry';
  import type { PileSession } from './session.svelte';

  interface Props {
    pile: PileSession;
    student: Student;
    question: Question;
    answer: Answer;
  }
  const { pile, student, question, answer }: Props = $props();
  const id = $props.id();
  /** Up to this maximum, each mark has a button. */
  const MOST_BUTTONS = 10;

  let section: HTMLElement;
  let mark: HTMLInputElement;
  let comment = $state<CommentField>();
  let commenting = $state(false);

  const { decisions } = $derived(pile.workspace);
  const { ticked, total } = $derived(pile.ticks);
  const points = $derived(new Set(pointsOf(question).map((point) => point.id)));
  const keys = $derived([...keysOfChecklist(question).values()]);
  const marks = $derived(
    points.size === 0 && Number.isInteger(question.max) && question.max <= MOST_BUTTONS ? range(question.max + 1) : [],
  );
  /** The class's ideas, so that one met before goes by the same name and can be followed. */
  const known = $derived(
    new Set(
      [...decided(decisions, IDEAS)].flatMap(([idea, { name, quoted }]) => (quoted || points.has(idea) ? [] : name)),
    ),
  );

  export const isMark = (target: EventTarget | null): boolean => target === mark;

  export function toQuestion(): void {
    section.focus({ preventScroll: true });
  }

  export function toMark(): void {
    mark.focus();
    if (!pile.problem) mark.select();
  }

  export function toComment(): void {
    flushSync(() => (commenting = true));
    comment?.focus();
  }

  onMount(() => {
    toQuestion();
    section.scrollIntoView({ block: 'nearest' });
    // Back, or another period, takes the question away with no word to the pile.
    return () => ([pile.typed, pile.newIdea] = [undefined, undefined]);
  });

  /** The focus leaves the button, so that Enter goes on. */
  function tapped(ticks: Ticks): void {
    pile.enter(ticks);
    toQuestion();
  }

  function inNewIdea(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') pile.newIdea = undefined;
    addIdea();
  }

  function addIdea(): void {
    pile.addIdea();
    toQuestion();
  }
</script>

<section class="stack" bind:this={section} tabindex="-1" aria-labelledby={id}>
  <div>
    <h3 {id} class="clamp" style:--lines="4" dir="auto">{questionLabel(question)}</h3>
    {#if modelAnswerOf(question) && points.size === 0}
      <p class="small muted clamp" dir="auto">Model answer: {modelAnswerOf(question)}</p>
    {/if}
  </div>

  {#if keys.length > 0}<Checklist {question} {ticked} showsTotal={false} ontoggle={(idea) => pile.toggle(idea)} />{/if}

  {#if pile.newIdea !== undefined}
    <div class="row">
      <input
        class="new"
        aria-label="New wrong idea"
        placeholder="What does {student.name} think?"
        list="{id}-ideas"
        maxlength="200"
        dir="auto"
        bind:value={pile.newIdea}
        {@attach (field) => field.focus()}
        onkeydown={inNewIdea}
      />
      <button onclick={addIdea}>Add and tick <kbd>Enter</kbd></button>
      <datalist id="{id}-ideas">
        {#each known as name (name)}<option value={name}></option>{/each}
      </datalist>
    </div>
  {/if}
  {#if commenting || commentOn(answer, decisions)}
    <div onfocusin={() => (commenting = true)}>
      <CommentField bind:this={comment} {answer} label="Comment for {student.name}" onleave={toQuestion} />
    </div>
  {/if}

  <div class="row marking">
    <label class="row">
      <span>
        Mark {#if points.size > 0}<kbd aria-hidden="true">O</kbd>{/if}
      </span>
      <input
        bind:this={mark}
        class="mark number"
        inputmode="decimal"
        enterkeyhint="next"
        autocomplete="off"
        maxlength="12"
        aria-invalid={pile.problem !== undefined}
        value={pile.typed?.text ?? answer.score ?? ''}
        oninput={(event) => pile.type(event.currentTarget.value)}
        onfocus={() => pile.problem || mark.select()}
        onblur={() => queueMicrotask(() => pile.problem || (pile.typed = undefined))}
      />
      <span class="muted">/ {formatNumber(question.max)}</span>
    </label>
    {#each marks as score (score)}
      <button class="score" aria-pressed={answer.score === score} onclick={() => tapped({ ticked, total: score })}>
        {score}
      </button>
    {:else}
      <button onclick={() => tapped(noMarks(question, ticked))}>
        No marks {#if !keys.includes('0')}<kbd>0</kbd>{/if}
      </button>
      <button onclick={() => tapped(fullMarks(question, ticked))}>Full marks <kbd>F</kbd></button>
    {/each}
    <button class="primary next" onclick={() => pile.goTo(pile.at + 1)}>
      {pile.at + 1 < pile.questions.length ? 'Next question' : 'Next paper'} <kbd>Enter</kbd>
    </button>
  </div>
  {#if pile.problem}
    <p class="callout wrong small" role="alert">{pile.problem} Correct it, or press <kbd>Esc</kbd>.</p>
  {:else if total !== undefined && ticked.some((idea) => points.has(idea))}
    <p class="small muted row">
      This mark is your own, and does not follow the ticks.
      <button class="small" onclick={() => tapped({ ticked })}>Go by the ticks <kbd>=</kbd></button>
    </p>
  {/if}

  <div class="row more">
    <button class="quiet small" onclick={() => flushSync(() => (pile.newIdea ??= ''))}>
      Add a wrong idea <kbd>I</kbd>
    </button>
    <button class="quiet small" onclick={toComment}>Comment <kbd>C</kbd></button>
    <button
      class="quiet small"
      onclick={() => {
        pile.clear();
        toQuestion();
      }}
    >
      Clear <kbd>Del</kbd>
    </button>
    <MarkSchemeButton {question} />
  </div>
</section>

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3);
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    outline: none;
    scroll-margin-block: 4rem var(--space-4);
  }
  .new {
    flex: 1 1 12rem;
  }
  .mark {
    width: 3.75rem;
    font-size: var(--text-large);
    font-weight: 600;
  }
  .mark[aria-invalid='true'] {
    border-color: var(--wrong);
    outline-color: var(--wrong);
  }
  .marking button {
    min-height: 2.25rem;
    touch-action: manipulation;
  }
  .score {
    min-width: 2.25rem;
  }
  .next {
    margin-left: auto;
  }
  .callout {
    padding: var(--space-2);
  }
  .more {
    --gap: 0;
    margin-inline: calc(-1 * var(--space-2));
  }
  @media (pointer: coarse) {
    .marking button,
    .more :global(button) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
    kbd {
      display: none;
    }
  }
</style>
