<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { getHoldings } from '../../state/holdings.svelte';
  import { routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { heirOf, leaningOf, type Card, type QuestionHoldings } from '../../core/ideas';
  import type { Question } from '../../core/gradebook';
  import { plural } from '../../ui/format';
  import { paper } from '../../ui/paper.svelte';
  import Later from '../../ui/Later.svelte';
  import BetterGroups from '../shared/BetterGroups.svelte';
  import AnswerList from './AnswerList.svelte';
  import AnswerSearch from './AnswerSearch.svelte';
  import GroupCard from './GroupCard.svelte';
  import MapPanel from './MapPanel.svelte';
  import { BLANK, Selection, UNGROUPED } from './selection.svelte';
  import SelectionBar from './SelectionBar.svelte';
  import Shares from './shares/Shares.svelte';
  import Spread from './Spread.svelte';

  const { question, found }: { question: Question; found: QuestionHoldings } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const selection = new Selection();

  const SECTIONS = {
    wrong: 'Wrong ideas',
    'likely wrong': 'Likely wrong',
    unknown: 'Answers that say the same',
    'partly right': 'Partly right',
    'likely right': 'Likely right',
    short: 'Lost marks, but no wrong idea',
    right: 'Right answers',
  };
  const sectionOf = (card: Card): string => (card.verdict === 'right' && card.fallsShort ? 'short' : leaningOf(card));
  const cards = $derived(
    Object.keys(SECTIONS).flatMap((name) => found.cards.filter((card) => sectionOf(card) === name)),
  );
  /** An answer may go to a card that only other periods are on. */
  const targets = $derived([
    ...cards,
    ...(holdings.whole.get(question.id)?.cards ?? []).filter(({ key }) => !cards.some((card) => card.key === key)),
  ]);
  const leftOver = $derived([
    {
      key: UNGROUPED,
      students: found.ungrouped,
      label: `${plural(found.ungrouped.length, 'answer')} ${question.onPaper ? 'with nothing ticked' : 'in no group'}`,
    },
    { key: BLANK, students: found.blank, label: `${found.blank.length} blank or “I don’t know”` },
  ]);
  const hasOptions = $derived(workspace.answersTo(question.id).some(({ choice }) => choice));

  /** Up to this many answers can be read on the cards. Beyond it, the figures and the map lead. */
  const MOST_IN_A_CLASS = 120;
  const isLecture = $derived(workspace.answersTo(question.id).length > MOST_IN_A_CLASS);

  let list: HTMLElement;
  async function scrollToFirst(selector: string): Promise<void> {
    await tick();
    list.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }

  /** Opens the cards that hold these answers, and brings the first of them into view. */
  function reveal(students: string[]): void {
    const wanted = new Set(students);
    const parts = cards.map(({ key, students, suggested }) => ({ key, students: [...students, ...suggested] }));
    const holding = [...parts, ...leftOver].filter((part) => part.students.some((student) => wanted.has(student)));
    selection.show(...holding.map(({ key }) => key));
    void scrollToFirst(students.length === 1 ? `[data-student="${CSS.escape(students[0])}"]` : 'label:has(:checked)');
  }

  async function openCard(key: string): Promise<void> {
    selection.show(key);
    await tick();
    const card = list.querySelector<HTMLElement>(`[data-group="${CSS.escape(key)}"]`);
    card?.focus({ preventScroll: true });
    card?.scrollIntoView();
  }

  // An edit can replace a card by another. That one takes over being open and, if it was lost, the keyboard focus.
  let shown: Card[] = [];
  let lastFocused: string | undefined;
  $effect(() => {
    const keyNow = (key: string | undefined): string | undefined => {
      const former = shown.find((card) => card.key === key);
      return (cards.find((card) => card.key === key) ?? (former && heirOf(former, cards)))?.key;
    };
    untrack(() => selection.show(...[...selection.open].flatMap((key) => keyNow(key) ?? [])));
    const heir = document.activeElement === document.body ? keyNow(lastFocused) : undefined;
    if (heir) list.querySelector<HTMLElement>(`[data-group="${CSS.escape(heir)}"]`)?.focus({ preventScroll: true });
    shown = cards;
  });

  function noteFocus({ target }: FocusEvent): void {
    lastFocused = (target as Element).closest<HTMLElement>('[data-group]')?.dataset.group ?? lastFocused;
  }

  $effect(() => {
    const [, key] = routeParams();
    if (key === undefined) return;
    untrack(() => selection.show(key));
    void scrollToFirst(`[data-group="${CSS.escape(key)}"]`);
  });
</script>

{#snippet shares()}
  {#if cards.length > 0 && question.kind !== 'choice'}
    <Shares {question} {found} {cards} leads={isLecture} onopen={openCard} />
  {/if}
{/snippet}

<BetterGroups question={question.id} />
{#if question.kind === 'written' && !question.onPaper}<AnswerSearch {question} cards={targets} />{/if}
{#if isLecture}{@render shares()}{/if}
<div class={['layout', { lecture: isLecture }]} {@attach holdings.steady.hold}>
  <div class="stack" bind:this={list} onfocusin={noteFocus}>
    {#each Object.entries(SECTIONS) as [name, heading] (name)}
      {#if cards.some((card) => sectionOf(card) === name)}
        <h2>{heading}</h2>
        {#each cards.filter((card) => sectionOf(card) === name) as card (card.key)}
          <GroupCard {card} cards={targets} {question} {selection} />
        {/each}
      {/if}
    {/each}
    {#if cards.length === 0 && question.onPaper}
      <p class="callout">
        Nothing is ticked under this question. Tick its points and wrong ideas under <a href={workspace.link('papers')}>
          Papers
        </a>.
      </p>
    {:else if cards.length === 0}
      <p class="callout">
        {found.ungrouped.length > 1
          ? 'No two answers say the same. If you see an idea that some share, tick them and make it a new idea.'
          : 'There are too few answers to find ideas that students share.'}
      </p>
    {/if}
    {#each leftOver.filter(({ students }) => students.length > 0) as { key, students, label } (key)}
      {const open = $derived(paper.printing || selection.open.has(key) !== (key === UNGROUPED && cards.length === 0))}
      <section class="card stack rest" aria-label={label}>
        <button class="quiet small" aria-expanded={open} onclick={() => selection.toggleOpen(key)}>
          <span class="no-print">{open ? 'Hide' : 'Show'}</span>
          {label}
        </button>
        {#if open}<AnswerList {question} {students} {selection} />{/if}
      </section>
    {/each}
    <SelectionBar {question} cards={targets} {selection} />
  </div>

  <div class="stack side">
    {#if question.kind === 'written' && cards.length + found.ungrouped.length > 0}
      <div class="card">
        <Later heavy={workspace.isLarge}><MapPanel {question} {found} {cards} {selection} onselect={reveal} /></Later>
      </div>
    {/if}
    {#if question.kind === 'choice' || question.onPaper || hasOptions}<div class="card"><Spread {question} /></div>{/if}
  </div>
</div>
{#if !isLecture}{@render shares()}{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, var(--side, 20rem));
    gap: var(--space-4);
    align-items: start;
  }
  .lecture {
    --side: 27rem;
  }
  h2 {
    color: var(--text-muted);
    font-size: var(--text-body);
  }
  .rest {
    padding: var(--space-2);
  }
  .rest > button {
    justify-content: start;
  }
  .side {
    position: sticky;
    top: var(--space-4);
  }
  @media (width < 68rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }
    .side {
      position: static;
    }
  }
</style>
