<!-- How many answers are complete, partial, mixed or wrong. -->
<script lang="ts">
  import { completeBy, standingShares, STANDINGS, type QuestionHoldings, type Standing } from '../../../core/ideas';
  import type { Question } from '../../../core/gradebook';
  import { getHoldings } from '../../../state/holdings.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber, plural } from '../../../ui/format';
  import { answersRead } from '../../shared/answers';
  import AnswersDialog from '../../shared/AnswersDialog.svelte';
  import ShareRow from './ShareRow.svelte';

  const { question, found }: { question: Question; found: QuestionHoldings } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();

  const COMPLETE = { points: 'enough for full marks', every: 'every right idea', any: 'a right idea' };
  const answers = $derived(answersRead(workspace, question));
  const whole = $derived({
    answers: workspace.answersTo(question.id),
    cards: holdings.whole.get(question.id)?.cards ?? [],
  });
  const shares = $derived(standingShares(question, answers, found, whole));
  const rows: Record<Standing, [label: string, colour: string]> = $derived({
    complete: [`Complete: ${COMPLETE[completeBy(question, whole.answers)]}`, 'var(--series-7)'],
    partial: ['Partial: right, with something left out', 'var(--series-4)'],
    mixed: ['Mixed: right and wrong ideas', 'var(--series-2)'],
    wrong: ['Wrong: wrong ideas and no right one', 'var(--series-0)'],
    unjudged: ['Only ideas that are not judged yet', 'var(--series-unjudged)'],
    none: [question.onPaper ? 'Nothing ticked' : 'No shared idea found', 'var(--series-none)'],
    blank: ['Blank or “I don’t know”', 'var(--series-none)'],
  });
  const sizeOf = (standing: Standing): number => shares[standing].students.length + shares[standing].perhaps.length;
  const isJudged = $derived(whole.cards.some(({ verdict, partlyRight }) => verdict !== 'unknown' || partlyRight));
  const listed = $derived(STANDINGS.filter((standing, at) => isJudged && (sizeOf(standing) > 0 || at < 4)));
  const unjudged = $derived(whole.cards.filter(({ verdict }) => verdict === 'unknown').length);

  let opened = $state<Standing>();
</script>

<section class="stack" aria-label="Complete, partial, mixed and wrong answers">
  <h2>How complete the answers are</h2>
  {#if !isJudged}
    <p class="callout small">
      Say which ideas are right and which are wrong, or add a mark scheme, to see how many answers are complete,
      partial, mixed or wrong.
    </p>
  {/if}
  <ul class="plain">
    {#each listed as standing (standing)}
      {const [label, colour] = $derived(rows[standing])}
      <ShareRow {label} {colour} share={shares[standing]} outOf={answers.length} onopen={() => (opened = standing)} />
    {/each}
  </ul>
  {#if isJudged && unjudged > 0}
    <p class="small muted">These will change as you judge {plural(unjudged, 'more idea')}.</p>
  {/if}
</section>

{#if opened}
  {const { students, perhaps } = $derived(shares[opened])}
  <AnswersDialog
    title={rows[opened][0]}
    note={perhaps.length > 0
      ? `${students.length > 0 ? `The last ${formatNumber(perhaps.length)}` : 'These'} are here by suggestions that you have not checked.`
      : undefined}
    answers={workspace.answersOf(question.id, [...students, ...perhaps])}
    words={[]}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  section {
    --gap: var(--space-2);
  }
  h2 {
    font-size: var(--text-body);
  }
  ul {
    margin-inline: calc(-1 * var(--space-2));
  }
</style>
