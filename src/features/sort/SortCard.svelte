<!-- One card, with its members in view. A judged idea comes with its new suggestions only. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Merge from '@lucide/svelte/icons/merge';
  import Ungroup from '@lucide/svelte/icons/ungroup';
  import X from '@lucide/svelte/icons/x';
  import {
    isOnlyBorrowed,
    isUnchecked,
    membersToSort,
    needsSecondLook,
    quotesUnder,
    titleWithout,
    type Card,
    type Settlement,
  } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import { sourceLabel } from '../shared/labels';
  import SecondLook from '../shared/SecondLook.svelte';
  import CardChoices from './CardChoices.svelte';
  import KeyButton from './KeyButton.svelte';
  import Members from './Members.svelte';
  import { getSession } from './session.svelte';
  import Standing from './Standing.svelte';
  import StepFrame from './StepFrame.svelte';
  import { answersOn, studentsOf, type CardStep } from './steps';

  const { step }: { step: CardStep } = $props();
  const workspace = getWorkspace();
  const session = getSession();
  const editor = new Editor();
  const { question, card, targets, proposed } = $derived(step);
  /** An idea that is wrong under another question is not judged again: to call it right would file right answers under it. */
  const isJudged = $derived(!isUnchecked(card) || isOnlyBorrowed(card));
  const name = $derived.by(() => {
    if (card.idea === undefined) return titleWithout(card.name, answersOn(step, 'strays'), answersOn(step, 'kept'));
    // The teacher may name a judged idea while its suggestions are on show.
    return isJudged && !session.current(card).quoted ? session.current(card).name : card.name;
  });
  const kept = $derived(studentsOf(step, 'kept'));
  const isEmpty = $derived(kept.length === 0);

  /** A dialog belongs to its step. `doubted` is the settlement that waits for a second look. */
  let dialog = $derived.by((): 'same' | { doubted: Settlement } | undefined => void step);
  const onclose = (): void => void (dialog = undefined);

  function settle(settlement: Settlement): void {
    session.decide(() => editor.settle(card, { strays: studentsOf(step, 'strays'), ...settlement }));
  }

  /** Whatever puts the members under a wrong idea gets the second look. */
  function ask(settlement: Settlement): void {
    if (session.waiting) return;
    const verdict = settlement.verdict ?? (settlement.sameAs ?? card).verdict;
    const isNew = !isJudged || card.students.length === 0;
    // What is like the model answer is the card as a whole, and not the few that are kept of it.
    const isMost = 2 * kept.length >= membersToSort(card).length;
    dialog = verdict === 'wrong' && isNew && isMost && needsSecondLook(card) ? { doubted: settlement } : undefined;
    if (!dialog) settle(settlement);
  }

  /** Right answers do not make a wrong idea right: they only do not show it. */
  const asRight: Settlement = $derived(isJudged ? { strays: membersToSort(card) } : { verdict: 'right' });
  const merge = (sameAs: Card): void => ask({ sameAs });
</script>

<StepFrame {question}>
  <div class="stack head">
    <p class="row muted">
      <Standing {card} />
      {#if sourceLabel(card)}<span class="badge">{sourceLabel(card)}</span>{/if}
      <span role="status">
        {#if isJudged && card.students.length > 0}
          {plural(card.students.length, 'student')}, and perhaps {formatNumber(kept.length)} more
        {:else}
          {isJudged ? 'Perhaps' : ''}
          {formatNumber(kept.length)} of {plural(workspace.answersTo(question.id).length, 'student')}
        {/if}
      </span>
    </p>
    <h2 id="step-title" dir="auto">
      {isJudged ? `${card.students.length > 0 ? 'Also' : 'Do these show'} ‘${name}’?` : name}
    </h2>
    {#if isJudged && card.students.length > 0 && question.kind === 'written'}
      {#each quotesUnder(name, workspace, card).slice(0, 1) as text (text)}<p class="muted clamp">
          Under it so far: “<bdi>{text}</bdi>”
        </p>{/each}
    {/if}
    {#if !isJudged && card.verdict === 'wrong'}
      <p class="muted">These already count as wrong. Are they one idea?</p>
    {/if}
  </div>

  {#if proposed}
    <div class="suggested row proposal">
      <p dir="auto">
        The same as <strong>‘{shorten(session.current(proposed).name, 90)}’</strong>? <Standing card={proposed} />
      </p>
      <KeyButton key="M" disabled={isEmpty} onpress={() => merge(session.current(proposed))}><Merge /> Merge</KeyButton>
    </div>
  {/if}

  <Members {step} />

  {#snippet actions()}
    {#if isJudged}
      <KeyButton
        class="primary both"
        key="Y"
        disabled={isEmpty}
        onpress={() => ask(isUnchecked(card) ? { verdict: 'wrong' } : {})}
      >
        <Check /> Yes, add {formatNumber(kept.length)}
      </KeyButton>
    {:else}
      <KeyButton class="danger" key="W" disabled={isEmpty} onpress={() => ask({ verdict: 'wrong' })}>
        <X /> Wrong idea
      </KeyButton>
      <KeyButton style="color: var(--right)" key="R" disabled={isEmpty} onpress={() => ask({ verdict: 'right' })}>
        <Check /> Right
      </KeyButton>
    {/if}
    <KeyButton
      class="minor"
      key="S"
      disabled={isEmpty || targets.length === 0}
      onpress={() => session.waiting || (dialog = 'same')}
    >
      <Merge /> Same as another
    </KeyButton>
    <!-- One option or number cannot be broken up. -->
    {#if isJudged || !card.exact}
      <KeyButton class="minor" key="X" onpress={() => settle({ strays: membersToSort(card) })}>
        <Ungroup />
        {card.idea === undefined ? 'Not one idea' : 'None of these'}
      </KeyButton>
    {/if}
  {/snippet}
</StepFrame>

{#if dialog === 'same'}
  <Dialog title="‘{shorten(name, 60)}’ is the same as…" {onclose}>
    <CardChoices cards={targets} {proposed} onpick={merge} />
  </Dialog>
{:else if dialog}
  {const { doubted } = $derived(dialog)}
  <SecondLook
    card={{ ...card, quotes: kept.slice(0, 3) }}
    onjudge={(wrong) => settle(wrong ? doubted : asRight)}
    {onclose}
  />
{/if}

<style>
  .head {
    --gap: var(--space-1);
  }
  h2 {
    font-size: var(--text-title);
  }
  .proposal {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-small);
  }
  .proposal p {
    flex: 1 1 12rem;
  }
</style>
