<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { isMissedPoint, missedEntryOf, sheetEntryOf, type Need } from '../../core/ideas';
  import { gated, type NameGate } from '../../core/privacy';
  import { formatDate, plural } from '../../ui/format';
  import Quote from '../../ui/Quote.svelte';
  import { answeredAny, namesOf } from '../shared/answers';
  import { namesIn } from '../shared/arrange/names';
  import HiddenNames from '../shared/HiddenNames.svelte';
  import { missedCount, perhapsMore, questionLabel } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';

  const { findings, gate }: { findings: Need[]; gate: NameGate } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  /** With answers of usual length, this many fit on a page. */
  const ON_ONE_PAGE = 4;
  let withNames = $state(false);
  let withAll = $state(false);
  const listed = $derived(withAll ? findings : findings.slice(0, ON_ONE_PAGE));
  const { content: entries, hidden } = $derived(
    gated(gate, (mask) =>
      listed.map((finding) => ({
        finding,
        ...(isMissedPoint(finding)
          ? missedEntryOf(workspace, finding, holdings.byQuestion, mask)
          : sheetEntryOf(workspace, finding, mask)),
      })),
    ),
  );
  const hasPoints = $derived(findings.some(isMissedPoint));
  const names = $derived(namesIn(workspace, 'student'));
</script>

<div class="row no-print" style:--gap="var(--space-4)">
  <button class="primary" onclick={() => print()}><Printer /> Print</button>
  <label>
    <input type="checkbox" bind:checked={withNames} /> List who holds each idea{hasPoints
      ? ', or left out each point'
      : ''}
  </label>
  {#if findings.length > ON_ONE_PAGE}
    <label>
      <input type="checkbox" bind:checked={withAll} /> All {findings.length}{hasPoints ? '' : ' ideas'}, on more pages
    </label>
  {/if}
</div>
<HiddenNames {hidden} />

<article class="card stack sheet">
  <div>
    <h2>What to reteach: {workspace.assessment.title}</h2>
    <p class="small muted">
      {workspace.schoolClass.name}{workspace.period ? `, ${workspace.period.name}` : ''} · {formatDate(
        workspace.assessment.date,
      )}
      {#if listed.length < findings.length}· the {listed.length}
        {hasPoints ? 'commonest' : 'most widely held'} of {findings.length} wrong ideas{hasPoints
          ? ' and missed points'
          : ''}{/if}
    </p>
  </div>
  {#each entries as { finding, title, question, here, elsewhere, quotes, right, comment }, position (finding.key)}
    <section class="stack">
      <div class="head">
        <h3 dir="auto">
          {position + 1}. {isMissedPoint(finding) ? 'Left out: ' : hasPoints ? 'Wrong idea: ' : ''}{title}
        </h3>
        <strong>
          {#if isMissedPoint(finding)}{missedCount(finding).join('')} students{:else}{finding.students.length} of {plural(
              answeredAny(workspace, finding),
              'student',
            )}{perhapsMore(finding.perhaps)}{/if}
        </strong>
      </div>
      <PeriodCounts held={finding.students} suggested={finding.perhaps} />
      <p class="muted">{questionLabel(question)}</p>
      {#if elsewhere > 0}<p class="small muted">
          {here} under this question, and {plural(elsewhere, 'answer')} to others
        </p>{/if}
      {#if isMissedPoint(finding) && quotes.length > 0}<p class="small muted">One who made the point wrote:</p>{/if}
      {#each quotes as text (text)}<Quote {text} />{/each}
      {#if right}<p><strong>Right answer:</strong> {right}</p>{/if}
      {#if comment}<p><strong>Your feedback:</strong> {comment}</p>{/if}
      {#if withNames}<p class="small muted">{namesOf(names, finding.students).join('; ')}</p>{/if}
    </section>
  {/each}
</article>

<style>
  .sheet {
    max-width: 48rem;
    padding: var(--space-5);
  }
  section {
    --gap: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .head {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
  }
  .head strong {
    white-space: nowrap;
  }
  h3 {
    font-size: var(--text-large);
  }
  @media screen and (width < 40rem) {
    .head {
      display: block;
    }
    .head strong {
      white-space: normal;
    }
  }
  @media print {
    .sheet {
      break-inside: auto;
      padding: 0;
      border: 0;
      font-size: 10pt;
      line-height: 1.35;
    }
  }
</style>
