<!-- One card, with its members in view. A judged idea comes with its new suggestions only. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Merge from '@lucide/svelte/icons/merge';
  import Ungroup from '@lucide/svelte/icons/ungroup';
  import X from '@lucide/svelte/icons/x';
  import { membersToSort, needsSecondLook, quotesOf, type Card, type Settlement } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import Highlighted from '../../ui/Highlighted.svelte';
  import { sourceLabel } from '../shared/labels';
  import SecondLook from '../shared/SecondLook.svelte';
  import CardChoices from './CardChoices.svelte';
  import Choices from './Choices.svelte';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';
  import Standing from './Standing.svelte';
  import StepFrame from './StepFrame.svelte';
  import { studentsOf, type CardStep } from './steps';

  const { step }: { step: CardStep } = $props();
  const workspace = getWorkspace();
  const session = getSession();
  const editor = new Editor();
  const { question, card, members, strays, targets, proposed } = $derived(step);
  const isJudged = $derived(card.verdict !== 'unknown');
  // The teacher may name a judged idea while its suggestions are on show.
  const name = $derived(isJudged && !session.current(card).quoted ? session.current(card).name : card.name);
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
    dialog = verdict === 'wrong' && isNew && needsSecondLook(card) ? { doubted: settlement } : undefined;
    if (!dialog) settle(settlement);
  }

  /** Right answers do not make a wrong idea right: they only do not show it. */
  const asRight: Settlement = $derived(isJudged ? { strays: membersToSort(card) } : { verdict: 'right' });
  const merge = (sameAs: Card): void => ask({ sameAs });
  const toggle = (text: string): void => void (session.waiting || strays.delete(text) || strays.add(text));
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
      {#each quotesOf(workspace, card)
        .filter((text) => text !== name)
        .slice(0, 1) as text (text)}<p class="muted clamp">Under it so far: “<bdi>{text}</bdi>”</p>{/each}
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

  {#if members.length > 1}
    <p class="small muted">Tap any answer that does not belong. The most doubtful come first.</p>
  {/if}
  <Choices
    label="Answers on this card"
    items={members}
    first={60}
    isOn={([text]) => strays.has(text)}
    onpick={([text]) => toggle(text)}
  >
    {#snippet children([text, { length }])}
      <span class={['words', { stray: strays.has(text) }]} dir="auto">
        <Highlighted {text} words={strays.has(text) ? [] : card.tellingWords} />
      </span>
      {#if length > 1}<span class="badge">× {formatNumber(length)}</span>{/if}
      <span class={['small', { kept: !strays.has(text) }]}>Out</span>
    {/snippet}
  </Choices>

  {#snippet actions()}
    {#if isJudged}
      <KeyButton class="primary both" key="Y" disabled={isEmpty} onpress={() => ask({})}>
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
    <KeyButton class="minor" key="X" onpress={() => settle({ strays: membersToSort(card) })}>
      <Ungroup />
      {card.idea === undefined ? 'Not one idea' : 'None of these'}
    </KeyButton>
  {/snippet}
</StepFrame>

{#if dialog === 'same'}
  <Dialog title="‘{shorten(name, 60)}’ is the same as…" {onclose}>
    <CardChoices cards={targets} {proposed} onpick={merge} />
  </Dialog>
{:else if dialog}
  {const { doubted } = $derived(dialog)}
  <SecondLook
    card={{ ...card, quotes: kept.toReversed().slice(0, 3) }}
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
  .words {
    flex: 1;
    min-width: 0;
  }
  .stray {
    text-decoration: line-through;
  }
  .kept {
    visibility: hidden;
  }
</style>
