<!-- Where else an idea may turn up. Nothing counts until the teacher has accepted it. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { answerKey, type Answer } from '../../core/gradebook';
  import { isLikelyHeld, suggestedAnswers, type Card } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { notify } from '../../ui/notices.svelte';
  import Quote from '../../ui/Quote.svelte';
  import { answersAt, byQuestion, sentenceOn, wordsWithChoice } from './answers';
  import AnswersDialog from './AnswersDialog.svelte';

  interface Props {
    /** Of one idea. */
    cards: Card[];
    /** For a card that shows the suggestions itself. */
    buttonOnly?: boolean;
  }
  const { cards, buttonOnly = false }: Props = $props();
  const workspace = getWorkspace();
  const editor = new Editor();
  const { key, name } = $derived(cards[0]);
  const suggested = $derived(answersAt(workspace, suggestedAnswers(cards)));
  const words = $derived([...new Set(cards.flatMap((card) => (card.suggested.length > 0 ? card.tellingWords : [])))]);
  const likeliest = $derived.by(() => {
    const [span] = sentenceOn(cards, suggested[0]) ?? [];
    return wordsWithChoice(suggested[0]).slice(span?.start, span?.end);
  });
  const questions = $derived(byQuestion(suggested).length);

  /** As many as a teacher will read before deciding. */
  const BATCH = 30;
  // The list holds still while it is open, whatever the background work finds.
  let review = $state.raw<{ batch: Answer[]; unticked: SvelteSet<string> }>();

  function start(): void {
    const batch = suggested.slice(0, BATCH);
    const doubtful = batch.filter((answer) => !isLikelyHeld(cards, answer, workspace.questions.get(answer.question)));
    review = { batch, unticked: new SvelteSet(doubtful.map(answerKey)) };
  }

  function settle(batch: Answer[], accepts: (answer: Answer) => boolean): void {
    const accepted = batch.filter(accepts);
    notify(
      accepted.length > 0
        ? `Added ${plural(accepted.length, 'answer')} to ‘${name}’.`
        : 'These will not be suggested again.',
    );
    editor.review(
      key,
      accepted,
      batch.filter((answer) => !accepts(answer)),
    );
    review = undefined;
  }
</script>

{#snippet check()}
  <button class="small no-print" onclick={start}> Check suggestions </button>
{/snippet}

{#if suggested.length > 0 && buttonOnly}
  {@render check()}
{:else if suggested.length > 0}
  <div class="suggested stack">
    <p class="small">
      May also be in {plural(suggested.length, 'answer')}{cards.length > 1
        ? ` to ${plural(questions, 'question')}`
        : ''}
    </p>
    <Quote text={likeliest} {words} lines={2} />
    {@render check()}
  </div>
{/if}

{#if review}
  {const { batch, unticked } = $derived(review)}
  <AnswersDialog
    title={`Do these show ‘${name}’?`}
    note="Tick those that do. The rest will not be suggested again."
    answers={batch}
    {words}
    marksIn={(answer) => sentenceOn(cards, answer)}
    {unticked}
    onclose={() => (review = undefined)}
  >
    {#snippet actions()}
      <button type="button" onclick={() => settle(batch, () => false)}>None of these</button>
      <button
        type="button"
        class="primary"
        disabled={unticked.size === batch.length}
        onclick={() => settle(batch, (answer) => !unticked.has(answerKey(answer)))}
      >
        Add {plural(batch.length - unticked.size, 'answer')}
      </button>
    {/snippet}
  </AnswersDialog>
{/if}

<style>
  div {
    --gap: var(--space-2);
    --quote-colour: var(--line-strong);
    align-items: start;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-small);
  }
</style>
