<!-- What can be done with the ticked answers. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { holdsSeveralIdeas, type Card } from '../../core/ideas';
  import type { Question } from '../../core/gradebook';
  import { shorten } from '../../ui/format';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { Editor } from '../../state/editor';
  import NameDialog from '../shared/NameDialog.svelte';
  import { isTyping } from '../../ui/keyboard';
  import type { Selection } from './selection.svelte';

  const { question, cards, selection }: { question: Question; cards: Card[]; selection: Selection } = $props();
  const workspace = getWorkspace();
  const editor = new Editor();
  // A tick may be left over from another period.
  const answers = $derived([...selection.students].flatMap((id) => workspace.shown.answer(id, question.id) ?? []));
  const holdsSeveral = $derived(holdsSeveralIdeas(question, workspace.answersTo(question.id)));
  const isOn = ({ students, suggested }: Card): boolean =>
    [...students, ...(holdsSeveral ? suggested : [])].some((student) => selection.students.has(student));
  const mayTakeOut = $derived(holdsSeveral ? cards.some(isOn) : answers.some(({ ideas = [] }) => ideas.length > 1));
  let naming = $state(false);
  let bar = $state<HTMLElement>();

  function move(target?: Card | string): void {
    editor.move(answers, target);
    selection.select([]);
  }

  function alsoPlace(target: Card): void {
    editor.alsoPlace(answers, target);
    selection.select([]);
  }

  function takeOut(card: Card): void {
    editor.takeOut(answers, card);
    selection.select([]);
  }

  const itemsFor = (run: (card: Card) => void): MenuItem[] =>
    cards.map((card, position) => ({ label: `${position + 1}. ${shorten(card.name, 50)}`, run: () => run(card) }));

  function onkeydown(event: KeyboardEvent): void {
    if (answers.length === 0 || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') selection.select([]);
    else if (event.key === 'n') naming = true;
    else if (event.key === 'm') bar?.querySelector('button')?.click();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if answers.length > 0}
  <section class="card row no-print" aria-label="Selected answers" bind:this={bar}>
    <strong role="status">{answers.length} selected</strong>
    <Menu items={[...itemsFor(move), { label: 'No group', run: () => move() }]}>
      {holdsSeveral ? 'Add to…' : 'Move to…'} <kbd>M</kbd>
    </Menu>
    {#if cards.length > 1 && !holdsSeveral}<Menu items={itemsFor(alsoPlace)}>Also in…</Menu>{/if}
    {#if mayTakeOut}<Menu items={itemsFor(takeOut).filter((_, at) => isOn(cards[at]))}>Take out of…</Menu>{/if}
    <button class="small" onclick={() => (naming = true)}>New idea <kbd>N</kbd></button>
    <button class="quiet small" onclick={() => selection.select([])}>Clear <kbd>Esc</kbd></button>
  </section>
{/if}
{#if naming}<NameDialog title="A new idea" onsave={move} onclose={() => (naming = false)} />{/if}

<style>
  section {
    position: sticky;
    bottom: var(--space-4);
    padding: var(--space-2) var(--space-4);
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
  strong {
    flex: 1;
  }
</style>
