<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { findingsByLeaning, sharedMisses, toReteach, withoutEchoes } from '../../core/ideas';
  import { tally } from '../../core/gradebook';
  import EmptyState from '../../ui/EmptyState.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Page from '../../ui/Page.svelte';
  import { followHoldings } from '../../state/holdings.svelte';
  import MergedAndRemoved from '../shared/arrange/MergedAndRemoved.svelte';
  import BetterGroups from '../shared/BetterGroups.svelte';
  import KnownQuestions from '../shared/bank/KnownQuestions.svelte';
  import PaperSummary from '../shared/import/PaperSummary.svelte';
  import ReadSummary from '../shared/import/ReadSummary.svelte';
  import PackActions from '../shared/packs/PackActions.svelte';
  import ClassNameLine from '../shared/periods/ClassNameLine.svelte';
  import SampleTour from '../shared/sample/SampleTour.svelte';
  import FindingCards from './FindingCards.svelte';
  import LikelyRight from './LikelyRight.svelte';
  import MarkingLeft from './MarkingLeft.svelte';
  import NextStep from './NextStep.svelte';
  import { whyNoFindings } from './nothing';
  import QuestionOutcomes from './QuestionOutcomes.svelte';
  import SeveralSittings from './SeveralSittings.svelte';
  import WrongReasonsLine from './WrongReasonsLine.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  const byLeaning = $derived(findingsByLeaning(withoutEchoes(holdings.findings, workspace.questions)));
  const wrong = $derived(byLeaning.get('wrong') ?? []);
  const needs = $derived(toReteach(wrong, holdings.missed));
  const heading = $derived.by(() => {
    const [ideas, points] = [wrong.length, needs.length - wrong.length];
    if (ideas > 0 && points > 0) return 'The commonest wrong ideas and missed points';
    if (points > 0) return `The most missed ${points > 1 ? 'points' : 'point'}`;
    return `The most widely held wrong ${ideas > 1 ? 'ideas' : 'idea'}`;
  });
  const hasSheet = $derived(
    wrong.some(({ students }) => students.length > 0) || sharedMisses(holdings.missed).length > 0,
  );
  const likelyRight = $derived(byLeaning.get('likely right') ?? []);
  const open = $derived(
    [
      {
        id: 'likely-wrong',
        title: 'Likely wrong',
        note: 'This is only a guess, until you judge them or mark their answers.',
        findings: byLeaning.get('likely wrong') ?? [],
      },
      {
        id: 'same-answers',
        title: 'Answers that say the same',
        note: byLeaning.get('unknown')?.[0].cards[0].spans
          ? 'Reteach cannot tell yet whether these are right. Judge each with one click, or add a mark scheme.'
          : 'Reteach cannot tell yet whether these are right. Judge a group with one click, or mark three of its answers.',
        findings: byLeaning.get('unknown') ?? [],
      },
      {
        id: 'partly-right',
        title: 'Partly right',
        note: 'Most of these earned some of the marks, so what they say may be true. If one is a wrong idea all the same, say so.',
        findings: byLeaning.get('partly right') ?? [],
      },
    ].filter(({ findings }) => findings.length > 0),
  );
  const tallies = $derived(
    workspace.gradebook.questions.map((question) => ({
      question,
      counts: tally(workspace.shown.answersTo(question.id), question),
    })),
  );
  const hasMarks = $derived(tallies.some(({ counts }) => counts.right + counts.partly + counts.wrong > 0));
  /** How many unjudged sections come before the chart: enough to show a full row of cards. */
  const leading = $derived.by(() => {
    const ROW = 3;
    if (!hasMarks) return open.length;
    return needs.length >= ROW ? 0 : needs.length + (open[0]?.findings.length ?? 0) >= ROW ? 1 : open.length;
  });
</script>

{#snippet unjudged(sections: typeof open)}
  {#each sections as { id, title, note, findings } (id)}
    <section class="stack" aria-labelledby={id}>
      <div>
        <h2 {id}>{title}</h2>
        <p class="muted">{note}</p>
      </div>
      <Later heavy={workspace.isLarge}><FindingCards {findings} /></Later>
    </section>
  {/each}
{/snippet}

{#snippet toPapers()}<a class="button primary" href={workspace.link('papers')}>Go through the papers</a>{/snippet}

<Page title="What to reteach">
  {#snippet actions()}
    {#if hasSheet}<a class="button" href={workspace.link('present', 'sheet')}>
        <Printer /> One-page sheet
      </a>{/if}
  {/snippet}
  <div class="stack summary">
    {#if workspace.isOnPaper}<PaperSummary />{:else}<ReadSummary />{/if}
    <SeveralSittings /><KnownQuestions /><SampleTour />
  </div>
  <BetterGroups />
  <JobStatus job={holdings.grouping} label="Reading the answers" />

  {#if holdings.ready}
    {#if workspace.assessments[0]?.id !== workspace.assessment.id}<Lazy
        load={() => import('../shared/followup/FollowUps.svelte')}
      />{/if}
    <Later heavy={workspace.isLarge}><NextStep /></Later>
    {#if needs.length > 0}
      <section class="stack" aria-labelledby="wrong-ideas">
        <h2 id="wrong-ideas">{heading}</h2>
        <Later heavy={workspace.isLarge}><FindingCards findings={needs} /></Later>
      </section>
    {:else if open.length === 0 && likelyRight.length > 0}
      <EmptyState title="No shared answer looks wrong">
        The answers that students share are likely right. Sort them to be sure, or read the rest under Questions.
      </EmptyState>
    {:else if open.length === 0}
      {const { title, help } = $derived(
        whyNoFindings(
          workspace.shown.gradebook,
          tallies.map(({ counts }) => counts),
        ),
      )}
      <EmptyState {title} actions={workspace.isOnPaper ? toPapers : undefined}>{help}</EmptyState>
    {/if}
    {@render unjudged(open.slice(0, leading))}
    <Later heavy={workspace.isLarge}><NextStep below /></Later>
    <Later heavy={workspace.isLarge}><WrongReasonsLine /></Later>

    <div class="details">
      <!-- The findings do not wait for the chart. -->
      {#if hasMarks}<div class="card"><Later heavy><QuestionOutcomes {tallies} /></Later></div>{/if}
      <div class="stack">
        <Later heavy={workspace.isLarge}><MarkingLeft /></Later>
        <Lazy load={() => import('./WeakestTopics.svelte')} />
      </div>
    </div>
    {@render unjudged(open.slice(leading))}
    {#if likelyRight.length > 0}<LikelyRight findings={likelyRight} />{/if}
  {/if}
  <div class="stack extras"><ClassNameLine /><MergedAndRemoved /><PackActions /></div>
</Page>

<style>
  .summary,
  .extras {
    --gap: var(--space-1);
  }
  .summary {
    margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-1));
  }
  .details {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4);
    align-items: start;
  }
  .details > .card {
    grid-column: span 2;
  }
  .details > .stack {
    --gap: var(--space-4);
  }
  .details > :only-child {
    grid-column: span 3;
  }
  @media (width < 68rem) {
    .details > :is(.card, .stack) {
      grid-column: span 3;
    }
  }
</style>
