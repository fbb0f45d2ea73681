<script lang="ts" module>
  import { markAnswer, markByTicks, tickIdeas, type Answer, type Question } from '../../core/gradebook';

  /** Equal answers with the same mark and ticks. */
  export interface Given {
    key: string;
    score: number;
    answers: Answer[];
    accepted: boolean;
    /** Other students who wrote the same have another mark. */
    uneven: boolean;
    /** Unset where the question has no points, or nobody has been through them for these answers. */
    ticked: string[] | undefined;
    /** The mark is what the ticks come to. */
    follows: boolean;
  }
</script>

<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, shorten } from '../../ui/format';
  import NumberField from '../../ui/NumberField.svelte';
  import AnswerText from './AnswerText.svelte';
  import Comments from './Comments.svelte';
  import { authorsOf } from '../shared/authors.svelte';
  import TickList from './points/TickList.svelte';
  import { ticksSaid } from './points/ticks';

  interface Props {
    question: Question;
    given: Given;
    ontick?: () => void;
    oncomment: (answers: Answer[]) => void;
  }
  const { question, given, ontick, oncomment }: Props = $props();
  const workspace = getWorkspace();
  const authors = $derived(authorsOf(workspace, given.answers));

  const give = (label: string, score: number): void =>
    workspace.decide(
      label,
      given.answers.map((answer) => markAnswer(answer, score)),
    );

  function confirm(): void {
    const { answers, ticked, follows, score } = given;
    if (!ticked) return give('Confirm mark', score);
    const changes = answers.flatMap((answer) => [
      tickIdeas(answer, ticksSaid(question, [answer])),
      follows ? markByTicks(question, answer, ticked) : markAnswer(answer, score),
    ]);
    workspace.decide('Confirm mark', changes);
  }
</script>

<li tabindex="-1">
  <label class="row muted">
    <NumberField
      max={question.max}
      required
      value={given.score}
      aria-label="Mark for {authors}: {shorten(given.answers[0].text, 60)}"
      onenter={(score) => give('Change mark', score)}
    />
    / {formatNumber(question.max)}
  </label>
  <div class="stack answer">
    {#if question.kind !== 'marks'}<AnswerText answer={given.answers[0]} />{/if}
    <p class="small muted">{authors}</p>
    {#if given.ticked}<TickList {question} ticked={given.ticked} />{/if}
    <Comments answers={given.answers} />
  </div>
  <div class="row actions">
    {#if given.uneven}<span class="badge caution">Same answer, other mark</span>{/if}
    {#if given.accepted}
      <span class="badge accent">Accepted unread</span>
      <button class="small" onclick={confirm}>Confirm</button>
    {/if}
    {#if given.ticked && !given.follows}<span class="badge">Your own total</span>{/if}
    {#if ontick}
      <button class="small" onclick={ontick}>
        {given.ticked ? 'Change ticks' : 'Tick points'}<span class="visually-hidden"> for {authors}</span>
      </button>
    {/if}
    <button
      class="quiet small icon"
      aria-label="Comment for {authors}"
      title="Comment"
      onclick={() => oncomment(given.answers)}
    >
      <MessageSquare />
    </button>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-2) var(--space-4);
  }
  .answer {
    --gap: var(--space-1);
  }
  .actions {
    justify-content: end;
  }
  @media (width < 48rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
    }
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  label :global(input) {
    width: 4.25rem;
    color: var(--text);
  }
</style>
