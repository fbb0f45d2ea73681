<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { sheetEntryOf, type Finding } from '../../core/ideas';
  import { gated, type NameGate } from '../../core/privacy';
  import { formatDate, plural } from '../../ui/format';
  import Quote from '../../ui/Quote.svelte';
  import { answeredAny, namesOf } from '../shared/answers';
  import { namesIn } from '../shared/arrange/names';
  import HiddenNames from '../shared/HiddenNames.svelte';
  import { perhapsMore, questionLabel } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';

  const { findings, gate }: { findings: Finding[]; gate: NameGate } = $props();
  const workspace = getWorkspace();
  /** With answers of usual length, this many fit on a page. */
  const ON_ONE_PAGE = 4;
  let withNames = $state(false);
  let withAll = $state(false);
  const listed = $derived(withAll ? findings : findings.slice(0, ON_ONE_PAGE));
  const { content: entries, hidden } = $derived(
    gated(gate, (mask) => listed.map((finding) => ({ finding, ...sheetEntryOf(workspace, finding, mask) }))),
  );
  const names = $derived(namesIn(workspace, 'student'));
</script>

<div class="row no-print" style:--gap="var(--space-4)">
  <button class="primary" onclick={() => print()}><Printer /> Print</button>
  <label><input type="checkbox" bind:checked={withNames} /> List who holds each idea</label>
  {#if findings.length > ON_ONE_PAGE}
    <label><input type="checkbox" bind:checked={withAll} /> All {findings.length} ideas, on more pages</label>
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
      {#if listed.length < findings.length}· the {listed.length} most widely held of {findings.length} wrong ideas{/if}
    </p>
  </div>
  {#each entries as { finding, title, question, here, elsewhere, quotes, right, comment }, position (finding.key)}
    <section class="stack">
      <div class="head">
        <h3 dir="auto">{position + 1}. {title}</h3>
        <strong>
          {finding.students.length} of {plural(answeredAny(workspace, finding), 'student')}{perhapsMore(
            finding.perhaps,
          )}
        </strong>
      </div>
      <PeriodCounts held={finding.students} suggested={finding.perhaps} />
      <p class="muted">{questionLabel(question)}</p>
      {#if elsewhere > 0}<p class="small muted">
          {here} under this question, and {plural(elsewhere, 'answer')} to others
        </p>{/if}
      {#each quotes as text (text)}<Quote {text} />{/each}
      {#if right}<p><strong>Right answer:</strong> {right}</p>{/if}
      {#if comment}<p><strong>Your comment:</strong> {comment}</p>{/if}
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
