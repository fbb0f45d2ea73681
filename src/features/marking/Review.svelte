<!-- The marks given to one question, to look over and change. -->
<script lang="ts">
  import { groups, sum } from 'd3-array';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { decided, decisionOn, MARKS, pointsOf, commentOn, type Answer, type Question } from '../../core/gradebook';
  import { tick } from 'svelte';
  import { markSteps, wasAccepted } from '../../core/scoring';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatNumber, plural } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import CommentsDialog from './CommentsDialog.svelte';
  import { Items } from './items.svelte';
  import Reticking from './points/Reticking.svelte';
  import { hasOpenPoints, ticksGiven } from './points/ticks';
  import Prompt from './Prompt.svelte';
  import ReviewRow, { type Given } from './ReviewRow.svelte';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const items = new Items(workspace, () => question);
  const PAGE = 50;
  let shown = $state(PAGE);
  let filter = $state('All');
  let reticking = $state.raw<Given[]>();
  let commenting = $state.raw<Answer[]>();
  let opener: Element | null = null;

  const byPoints = $derived(pointsOf(question).length > 0);
  const ticksOf = (answer: Answer): string[] | undefined => (byPoints ? ticksGiven(question, [answer]) : undefined);
  const follows = (answer: Answer): boolean =>
    decisionOn(answer, decided(workspace.decisions, MARKS))?.byPoints === true;
  const students = (rows: Given[]): number => sum(rows, ({ answers }) => answers.length);

  const given = $derived(
    [...items.all].flatMap(([key, equal]) => {
      const marked = equal.filter(({ score }) => score !== null);
      const uneven = marked.some(({ score }) => score !== marked[0].score);
      const alike = groups(marked, (answer) => JSON.stringify([answer.score, ticksOf(answer), follows(answer)]));
      return alike.map(([, answers]): Given => {
        const [first] = answers;
        const accepted = answers.some((answer) => wasAccepted(answer, workspace.decisions));
        return {
          key,
          score: first.score ?? 0,
          answers,
          accepted,
          uneven,
          ticked: ticksOf(first),
          follows: follows(first),
        };
      });
    }),
  );
  const unticked = $derived(given.filter(({ answers }) => answers[0].text && hasOpenPoints(question, answers)));
  const filters = $derived(
    new Map([
      ['All', given],
      ['Accepted unread', given.filter(({ accepted }) => accepted)],
      ['Same answer, other mark', given.filter(({ uneven }) => uneven)],
      ['Not ticked yet', unticked],
      ['Your own total', given.filter(({ ticked, follows }) => ticked && !follows)],
      ['With a comment', given.filter(({ answers }) => answers.some((each) => commentOn(each, workspace.decisions)))],
      ...markSteps(workspace.answersTo(question.id), question.max).map((step): [string, Given[]] => [
        `${formatNumber(step)} / ${formatNumber(question.max)}`,
        given.filter(({ score }) => score === step),
      ]),
    ]),
  );
  const listed = $derived(filters.get(filter) ?? []);

  function retick(rows: Given[]): void {
    opener = document.activeElement;
    reticking = rows;
    scrollTo(0, 0);
  }

  async function backToList(): Promise<void> {
    reticking = undefined;
    await tick();
    // The Enter that saved the ticks may come twice, and must not open them again.
    opener?.closest<HTMLElement>('li')?.focus();
  }
</script>

{#if reticking && byPoints}<Reticking {question} items={reticking} onclose={backToList} />{/if}

<div class="stack review" hidden={reticking && byPoints}>
  <Prompt {question} />

  {#if given.length === 0}
    <EmptyState title="No marks yet" level={3}>
      The marks for this question will be listed here.
      {#snippet actions()}<a class="button primary" href={workspace.link('marking', question.id)}>
          Start marking
        </a>{/snippet}
    </EmptyState>
  {:else}
    {#if unticked.length > 0}
      <div class="callout row spread">
        <p>
          {plural(students(unticked), 'marked answer')} left to tick. A total that you or the file gave stays as it is.
        </p>
        <button onclick={() => retick(unticked)}>Tick their points</button>
      </div>
    {/if}
    <div class="row" role="group" aria-label="Show">
      {#each filters as [name, rows] (name)}
        {#if rows.length > 0 || name === filter}
          <button class="small" aria-pressed={name === filter} onclick={() => (filter = name)}>
            {name} ({formatNumber(students(rows))})
          </button>
        {/if}
      {/each}
    </div>
    {#if listed.length > 0}
      <ul class="card plain" aria-label="Marks given">
        {#each listed.slice(0, shown) as row (row.answers[0].student)}<ReviewRow
            {question}
            given={row}
            oncomment={(answers) => (commenting = answers)}
            ontick={byPoints ? () => retick([row]) : undefined}
          />{/each}
      </ul>
    {/if}
    <ShowMore total={listed.length} step={PAGE} bind:shown />
  {/if}
</div>

{#if commenting}<CommentsDialog answers={commenting} onclose={() => (commenting = undefined)} />{/if}

<style>
  .review {
    --gap: var(--space-4);
  }
  .review[hidden] {
    display: none;
  }
  ul {
    padding: 0;
  }
</style>
