<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { reportProblem } from '../../state/problems';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { needsSecondLook, proposedMerge, quotesUnder, shownOn, type Card } from '../../core/ideas';
  import type { Answer, Question } from '../../core/gradebook';
  import type { Span } from '../../core/text';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { paper } from '../../ui/paper.svelte';
  import Quote from '../../ui/Quote.svelte';
  import CardOptions from '../shared/CardOptions.svelte';
  import CommentDialog from '../shared/CommentDialog.svelte';
  import { Editor } from '../../state/editor';
  import { sentenceOn } from '../shared/answers';
  import { cardColour } from '../shared/colours';
  import { perhapsMore, sourceLabel } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';
  import RenameDialog from '../shared/RenameDialog.svelte';
  import SecondLook from '../shared/SecondLook.svelte';
  import Suggestions from '../shared/Suggestions.svelte';
  import VerdictButtons from '../shared/VerdictButtons.svelte';
  import AnswerList from './AnswerList.svelte';
  import MarkGroupDialog from './MarkGroupDialog.svelte';
  import type { Selection } from './selection.svelte';
  import { verdictInWords } from './verdict';

  interface Props {
    card: Card;
    /** All of the question's cards, in the order of the screen. */
    cards: Card[];
    question: Question;
    selection: Selection;
  }
  const { card, cards, question, selection }: Props = $props();
  const workspace = getWorkspace();
  const editor = new Editor();

  let dialog = $state<'name' | 'mark' | 'comment' | 'second look'>();
  const onclose = (): void => void (dialog = undefined);
  const open = $derived(paper.printing || selection.open.has(card.key));
  const isHeld = $derived(card.students.length > 0);
  const members = $derived(shownOn(card));
  const origin = $derived(sourceLabel(card));
  const proposed = $derived(proposedMerge(card, cards));

  const selectAll: MenuItem = {
    label: 'Select its answers',
    run: () => selection.select([...selection.students, ...members]),
  };
  const ideaActions: MenuItem[] = $derived([
    { label: 'Not a wrong idea', run: () => editor.judge(card, false), disabled: card.verdict === 'right' },
    {
      label: 'A wrong idea',
      run: () => (needsSecondLook(card) ? (dialog = 'second look') : editor.judge(card, true)),
      disabled: card.verdict === 'wrong',
    },
    ...(card.basis === 'teacher' ? [{ label: 'Take back my verdict', run: () => editor.withdrawVerdict(card) }] : []),
    {
      label: 'Split in two',
      run: () => editor.split(card).catch(reportProblem),
      disabled: members.length < 2 || question.onPaper,
    },
    selectAll,
    ...cards
      .filter((other) => other !== card)
      .map((other) => ({ label: `Merge into ‘${shorten(other.name, 40)}’`, run: () => editor.merge(card, other) })),
  ]);
  // Only its mark scheme changes a point.
  const more = $derived(card.worth === undefined ? ideaActions : [selectAll]);
  const marksIn = (answer: Answer): Span[] | undefined => sentenceOn([card], answer);
  const focus = (): void => void (selection.focus = card.key);
  const blur = (): void => void (selection.focus = undefined);
  $effect(() => blur);
</script>

<article
  class={['card stack', { suggested: !isHeld }]}
  aria-label={card.name}
  tabindex="-1"
  data-group={card.key}
  style:--quote-colour={cardColour(card)}
  onpointerenter={focus}
  onpointerleave={blur}
  onfocusin={focus}
  onfocusout={blur}
>
  <div class="head">
    <span class="dot"></span>
    <h3 dir="auto"><span class="muted">{cards.indexOf(card) + 1}.</span> {card.name}</h3>
    {#if isHeld}<strong>
        {plural(members.length, 'student')}<span class="muted">{perhapsMore(card.suggested)}</span>
      </strong>
    {:else}<strong><span class="muted">Perhaps</span> {plural(members.length, 'student')}</strong>{/if}
  </div>

  <PeriodCounts held={card.students} suggested={card.suggested} />
  <CardOptions {card} />

  {#if open}
    <AnswerList {question} students={members} words={card.tellingWords} {marksIn} {selection} />
  {:else if question.kind === 'written'}
    <div class="stack quotes">
      {#each quotesUnder(card.name, workspace, card) as text (text)}<Quote
          {text}
          words={card.tellingWords}
          lines={3}
        />{/each}
    </div>
  {/if}

  {#if card.worth !== undefined}
    <p class="small muted">A point of the mark scheme, worth {formatNumber(card.worth * question.max)}.</p>
  {:else if card.verdict !== 'unknown'}
    <p class="small muted">
      {verdictInWords(card, workspace.answersOf(card.question, card.students))}
      {#if card.verdict === 'wrong' && card.missingWords.length > 0}
        Right answers mention <em>{card.missingWords.join(', ')}</em>; these do not.
      {/if}
    </p>
  {/if}
  {#if origin}<p><span class="badge">{origin}</span></p>{/if}
  {#if proposed}
    <p class="suggested row spread small no-print">
      <span dir="auto">May be the same as {cards.indexOf(proposed) + 1}. ‘{shorten(proposed.name, 60)}’</span>
      <button class="small" onclick={() => editor.merge(card, proposed)}>Merge into it</button>
    </p>
  {/if}
  {#if card.feedback}<p class="callout small comment"><MessageSquare /> {card.feedback}</p>{/if}
  {#if isHeld}<Suggestions cards={[card]} />{/if}
  {#if open && isHeld && card.suggested.length > 0}
    <div class="suggested" role="group" aria-label="Suggested answers">
      <AnswerList {question} students={card.suggested} words={card.tellingWords} {marksIn} {selection} />
    </div>
  {/if}

  <div class="row actions no-print">
    {#if card.verdict === 'unknown'}<VerdictButtons {card} />{/if}
    {#if !isHeld}<Suggestions cards={[card]} buttonOnly />{/if}
    <button class="quiet small" aria-expanded={open} onclick={() => selection.toggleOpen(card.key)}>
      {open ? 'Show fewer' : `Show all ${members.length}`}
    </button>
    <span class="gap"></span>
    <button class="quiet small" onclick={() => (dialog = 'name')}>Rename</button>
    <button class="quiet small" onclick={() => (dialog = 'mark')}>Mark all</button>
    <button class="quiet small" onclick={() => (dialog = 'comment')}>Feedback</button>
    <Menu label="More actions" items={more} />
  </div>
</article>

{#if dialog === 'name'}
  <RenameDialog {card} {onclose} />
{:else if dialog === 'mark'}
  <MarkGroupDialog {card} {question} {onclose} />
{:else if dialog === 'comment'}
  <CommentDialog {card} {onclose} />
{:else if dialog === 'second look'}
  <SecondLook {card} onjudge={(wrong) => editor.judge(card, wrong)} {onclose} />
{/if}

<style>
  article {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-2);
    scroll-margin: var(--space-4);
  }
  article:hover:not(.suggested) {
    border-color: var(--line-strong);
  }
  .head {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .dot {
    flex: none;
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
    background: var(--quote-colour);
  }
  h3 {
    flex: 1;
    min-width: 0;
    font-size: var(--text-large);
  }
  strong {
    font-weight: 600;
    white-space: nowrap;
  }
  strong span {
    font-weight: normal;
  }
  article > .suggested {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }
  .quotes,
  .actions {
    --gap: var(--space-1);
  }
  .actions {
    margin-inline: calc(-1 * var(--space-2));
  }
  .quotes:empty {
    display: none;
  }
  .gap {
    flex: 1;
  }
  .comment {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    white-space: pre-line;
  }
</style>
