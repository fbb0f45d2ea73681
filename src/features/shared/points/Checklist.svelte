<!-- A question's points and wrong ideas, to tick for one answer by key or by touch. It stores nothing itself. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { groups } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { checklistOf, isPoint, markByPoints, pointsOf, type KnownIdea, type Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber } from '../../../ui/format';
  import { isShortcut } from '../../../ui/shortcuts';
  import { ideaOfKey, keysOfChecklist } from './keys';
  import { nameOf } from './names';

  interface Props {
    question: Question;
    /** The teacher's own ticks. */
    ticked: readonly string[];
    /** They count towards the total, and are dashed. */
    suggested?: readonly string[];
    /** A mark that overrules the points. */
    total?: number;
    /** False where the mark is shown elsewhere. */
    showsTotal?: boolean;
    /** `at` is when the key was pressed, on the clock of `performance.now`. */
    ontoggle: (idea: string, at: number) => void;
    /** The item under the pointer or with the focus, if any. */
    onattend?: (idea: string | undefined) => void;
    /** Stands beside the total. */
    children?: Snippet;
  }
  const { question, ticked, suggested = [], total, showsTotal = true, ontoggle, onattend, children }: Props = $props();
  const workspace = getWorkspace();

  const keys = $derived(keysOfChecklist(question));
  const hasPoints = $derived(showsTotal && pointsOf(question).length > 0);
  const earned = $derived(markByPoints(question, [...ticked, ...suggested]));
  const isOwn = $derived(total !== undefined || earned === markByPoints(question, ticked));
  // A list such as "any two of" stays together, in the place of its first point.
  const parts = $derived(
    groups(checklistOf(question), (idea) => (idea.wrong ? 'wrong' : (idea.anyOf?.list ?? `point ${idea.id}`))),
  );

  function headingOf([{ wrong, anyOf }]: KnownIdea[]): string | undefined {
    return wrong ? 'Wrong ideas' : anyOf && `Any ${anyOf.most} of`;
  }

  function notesOn({ accept = [], reject = [] }: KnownIdea): string {
    const notes = [
      accept.length > 0 && `Accept: ${accept.join(', ')}`,
      reject.length > 0 && `Not: ${reject.join(', ')}`,
    ];
    return notes.filter(Boolean).join(' · ');
  }

  function onkeydown(event: KeyboardEvent): void {
    const idea = isShortcut(event) ? ideaOfKey(keys, event) : undefined;
    if (idea === undefined) return;
    event.preventDefault();
    ontoggle(idea, event.timeStamp);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#snippet item(idea: KnownIdea)}
  {const isSuggested = $derived(suggested.includes(idea.id) && !ticked.includes(idea.id))}
  {const isOn = $derived(isSuggested || ticked.includes(idea.id))}
  {const notes = $derived(notesOn(idea))}
  <button
    type="button"
    role="checkbox"
    aria-checked={isOn}
    aria-keyshortcuts={keys.get(idea.id)}
    class={['item', { wrong: idea.wrong, suggested: isSuggested }]}
    onclick={({ timeStamp }) => ontoggle(idea.id, timeStamp)}
    onpointerenter={({ pointerType }) => pointerType === 'mouse' && onattend?.(idea.id)}
    onpointerleave={() => onattend?.(undefined)}
    onfocus={() => onattend?.(idea.id)}
    onblur={() => onattend?.(undefined)}
  >
    <kbd aria-hidden="true" class={{ none: !keys.has(idea.id) }}>{keys.get(idea.id)}</kbd>
    <span class="box"><Check /></span>
    <span class="name" dir="auto">
      {nameOf(idea, workspace.decisions)}
      {#if notes}<span class="small muted">{notes}</span>{/if}
    </span>
    {#if isPoint(idea)}<span class="small muted number">+{formatNumber(idea.marks)}</span>{/if}
    {#if isSuggested}<span class="visually-hidden">(suggested)</span>{/if}
  </button>
{/snippet}

<div class="stack checklist" role="group" aria-label="Checklist">
  {#each parts as [part, ideas] (part)}
    {const heading = $derived(headingOf(ideas))}
    {#if heading}
      <div class={['stack', 'part', { list: part !== 'wrong' }]} role="group" aria-label={heading}>
        <p class="small muted" aria-hidden="true">{heading}</p>
        {#each ideas as idea (idea.id)}{@render item(idea)}{/each}
      </div>
    {:else}
      {@render item(ideas[0])}
    {/if}
  {/each}
  {#if hasPoints || children}
    <div class="row foot">
      {#if hasPoints}
        <p class="row total" role="status" aria-label="Total">
          <strong class={{ suggested: !isOwn }}>{formatNumber(total ?? earned)} / {formatNumber(question.max)}</strong>
          {#if total !== undefined && total !== earned && ticked.length + suggested.length > 0}
            <span class="small muted">By ticks: {formatNumber(earned)}</span>
          {/if}
        </p>
      {/if}
      {@render children?.()}
    </div>
  {/if}
</div>

<style>
  .checklist,
  .part {
    --gap: 2px;
  }
  .list {
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--line-strong);
  }
  .item {
    --tick: var(--right);
    --tick-soft: var(--right-soft);
    position: relative;
    justify-content: start;
    gap: var(--space-2);
    min-height: 1.875rem;
    padding: 0.1rem var(--space-2);
    border-color: var(--line);
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
    touch-action: manipulation;
  }
  .item.wrong {
    --tick: var(--wrong);
    --tick-soft: var(--wrong-soft);
  }
  .item[aria-checked='true'] {
    border-color: var(--tick);
  }
  .item[aria-checked='true']:not(.suggested) {
    background: var(--tick-soft);
  }
  .item.suggested {
    border-style: dashed;
  }
  kbd {
    flex: none;
    width: 1.4rem;
    padding: 0;
    text-align: center;
  }
  kbd.none {
    visibility: hidden;
  }
  .box {
    display: grid;
    flex: none;
    border: 1px solid var(--text-muted);
    border-radius: 4px;
    color: transparent;
  }
  [aria-checked='true'] .box {
    border-color: var(--tick);
    background: var(--tick);
    color: var(--surface);
  }
  .item.suggested .box {
    border-style: dashed;
    background: none;
    color: var(--tick);
  }
  [aria-checked='false'] .box > :global(*) {
    visibility: hidden;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .foot {
    position: sticky;
    justify-content: end;
    bottom: 0;
    padding-block: var(--space-2);
    background: var(--surface);
  }
  .total {
    flex: 1 1 0;
    flex-wrap: nowrap;
    line-height: 1.15;
  }
  strong {
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    font-size: var(--text-title);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.5;
    white-space: nowrap;
  }
  strong:not(.suggested) {
    border: 1px solid transparent;
  }
  @media (pointer: coarse) {
    .item {
      min-height: 2.75rem;
    }
  }
</style>
