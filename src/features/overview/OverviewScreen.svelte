<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { sharedFindings } from '../../core/ideas';
  import { tally } from '../../core/gradebook';
  import EmptyState from '../../ui/EmptyState.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Page from '../../ui/Page.svelte';
  import { meaningsOfAnswers } from '../../state/encoder/meanings.svelte';
  import { followHoldings } from '../../state/holdings.svelte';
  import MergedAndRemoved from '../shared/arrange/MergedAndRemoved.svelte';
  import ReadSummary from '../shared/import/ReadSummary.svelte';
  import FindingCards from './FindingCards.svelte';
  import MarkingLeft from './MarkingLeft.svelte';
  import { whyNoFindings } from './nothing';
  import QuestionOutcomes from './QuestionOutcomes.svelte';
  import SeveralSittings from './SeveralSittings.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  // Starts on the answers' meanings behind the findings, so that they are ready for marking.
  meaningsOfAnswers(() => holdings.ready);
  const wrong = $derived(sharedFindings(holdings.findings, 'wrong'));
  const undecided = $derived(sharedFindings(holdings.findings, 'unknown'));
  const tallies = $derived(
    workspace.gradebook.questions.map((question) => ({
      question,
      counts: tally(workspace.answersTo(question.id), question),
    })),
  );
</script>

{#snippet sameAnswers()}
  <section class="stack" aria-labelledby="same-answers">
    <div>
      <h2 id="same-answers">Answers that say the same</h2>
      <p class="muted">
        Nothing says yet whether these are right. Judge a group with one click, or mark three of its answers.
      </p>
    </div>
    <Later heavy={workspace.isLarge}><FindingCards findings={undecided} /></Later>
  </section>
{/snippet}

<Page title="What to reteach">
  {#snippet actions()}
    {#if wrong.length > 0}<a class="button" href={workspace.link('present', 'sheet')}>
        <Printer /> One-page sheet
      </a>{/if}
  {/snippet}
  <div class="stack summary"><ReadSummary /><SeveralSittings /><MergedAndRemoved /></div>
  <JobStatus job={holdings.grouping} label="Reading the answers" />

  {#if holdings.ready}
    {#if wrong.length > 0}
      <section class="stack" aria-labelledby="wrong-ideas">
        <h2 id="wrong-ideas">The most widely held wrong {wrong.length > 1 ? 'ideas' : 'idea'}</h2>
        <Later heavy={workspace.isLarge}><FindingCards findings={wrong} /></Later>
      </section>
    {:else if undecided.length === 0}
      {const { title, help } = $derived(
        whyNoFindings(
          workspace.gradebook,
          tallies.map(({ counts }) => counts),
        ),
      )}
      <EmptyState {title}>{help}</EmptyState>
    {/if}
    {#if undecided.length > 0 && wrong.length < 3}{@render sameAnswers()}{/if}

    <div class="details">
      <div class="card"><Later heavy={workspace.isLarge}><QuestionOutcomes {tallies} /></Later></div>
      <div class="stack">
        <Later heavy={workspace.isLarge}><MarkingLeft /></Later>
        <Lazy load={() => import('./WeakestTopics.svelte')} />
      </div>
    </div>
    {#if undecided.length > 0 && wrong.length >= 3}{@render sameAnswers()}{/if}
  {/if}
</Page>

<style>
  .summary {
    --gap: var(--space-1);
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
  @media (width < 68rem) {
    .details > :is(.card, .stack) {
      grid-column: span 3;
    }
  }
</style>
