<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { decided, OUTCOMES, set } from '../../core/gradebook';
  import { masteryOf, outcomesOf, topicsOf, weakestFirst } from '../../core/topics';
  import { download } from '../../ui/download';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatDate, plural } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { openEntry } from '../../state/topics.svelte';
  import OutcomesTable from './OutcomesTable.svelte';
  import { topicWorkers } from '../../workers/clients';
  import { outcomesCsv, studentsCsv } from './report';
  import type { ClassMastery } from '../../services/topics';

  const USUAL_THRESHOLD = 0.7;

  const workspace = getWorkspace();
  const { gradebook, decisions, assessment, assessments, schoolClass } = $derived(workspace);
  let wholeClass = $state(false);
  const job = new Job(
    () => (wholeClass ? openEntry(workspace) : undefined),
    (open, controls) => topicWorkers.run((api) => api.masteryInClass(...open), controls),
  );
  const here: ClassMastery = $derived({
    topics: masteryOf([{ gradebook, topics: topicsOf(gradebook, decisions) }]),
    names: new Map(gradebook.students.map(({ id, name }) => [id, name])),
  });
  const mastery = $derived(wholeClass ? job.result : here);
  const threshold = $derived(decided(decisions, OUTCOMES).get('threshold') ?? USUAL_THRESHOLD);
  const outcomes = $derived(outcomesOf(weakestFirst(mastery?.topics ?? []), threshold));
  const scope = $derived(wholeClass ? plural(assessments.length, 'quiz', 'quizzes') : assessment.title);
  const dates = $derived(wholeClass ? [assessments[0], assessments[assessments.length - 1]] : [assessment]);

  function setThreshold({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.checkValidity())
      workspace.decide('Set the threshold', [set(OUTCOMES, 'threshold', input.valueAsNumber / 100)]);
    else input.value = String(Math.round(100 * threshold));
  }
  const save = (what: string, csv: string): void => download(`${what}, ${scope}.csv`, csv, 'text/csv');
</script>

<div class="row spread no-print">
  <div class="row" style:--gap="var(--space-5)">
    <label class="row">
      A student reaches a topic at
      <input type="number" min="1" max="100" required value={Math.round(100 * threshold)} onchange={setThreshold} />
      % of its marks
    </label>
    {#if assessments.length > 1}
      <label class="row"><input type="checkbox" bind:checked={wholeClass} /> All {assessments.length} quizzes</label>
    {/if}
  </div>
  {#if mastery && outcomes.length > 0}
    <div class="row">
      <button class="small" onclick={() => print()}><Printer /> Print</button>
      <Menu
        items={[
          { label: 'This report (CSV)', run: () => save('Outcomes', outcomesCsv(outcomes, threshold)) },
          {
            label: 'Each student’s topics (CSV)',
            run: () => save('Topics by student', studentsCsv(outcomes, mastery.names)),
          },
        ]}
      >
        <Download /> Download
      </Menu>
    </div>
  {/if}
</div>
<JobStatus {job} label="Adding up the quizzes" />

{#if outcomes.length > 0}
  <section class="card stack" aria-labelledby="outcomes">
    <div>
      <h2 id="outcomes">Outcomes report: {scope}</h2>
      <p class="muted">{schoolClass.name} · {[...new Set(dates.map(({ date }) => formatDate(date)))].join(' to ')}</p>
    </div>
    <OutcomesTable {outcomes} {threshold} />
  </section>
{:else if mastery}
  <EmptyState title="No topic has a name yet">
    The report lists only topics that you have named or accepted.
    <a href={workspace.link('topics')}>Name the topics</a> first.
  </EmptyState>
{/if}

<style>
  input[type='number'] {
    width: 4.5rem;
  }
</style>
