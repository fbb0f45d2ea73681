<!-- Winters's evaluation of every method against the teacher's own topics. -->
<script lang="ts">
  import { greatest } from 'd3-array';
  import { Job } from '../../state/job.svelte';
  import { startFromLast } from '../../state/last-result';
  import { getWorkspace } from '../../state/workspace.svelte';
  import CurveChart from '../../charts/CurveChart.svelte';
  import { referenceLine, type CurveSeries } from '../../charts/curves/series';
  import { labelsOf, topicsOf, questionTextsOf, type MethodResult } from '../../core/topics';
  import type { ResultKey } from '../../db/results';
  import DataTable from '../../ui/DataTable.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { percent, plural } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import { seriesColour } from '../../ui/palette';
  import { meaningsFor } from '../../state/encoder/meanings.svelte';
  import { topicWorkers } from '../../workers/clients';

  const workspace = getWorkspace();
  const { gradebook, decisions } = $derived(workspace);
  const ready = $derived(topicsOf(gradebook, decisions).filter(({ questions }) => questions.length > 1).length > 1);
  const meanings = meaningsFor(() => (ready ? questionTextsOf([gradebook]) : undefined));
  const keyOf = (byMeaning: boolean): ResultKey => ({
    assessmentId: workspace.assessment.id,
    name: byMeaning ? 'topic methods by meaning' : 'topic methods',
  });
  const job = new Job(
    () => (ready ? { gradebook, labels: labelsOf(decisions), vectors: meanings.current } : undefined),
    ({ vectors, ...quiz }, controls) =>
      topicWorkers.run(
        (api, onProgress) => api.evaluateTopicMethods(keyOf(vectors !== undefined), quiz, vectors, onProgress),
        controls,
      ),
  );
  $effect(() => startFromLast(job, keyOf(meanings.expected)));

  function whoLeads(methods: MethodResult[], area: number): string {
    const leaders = methods.filter((method) => method.area.toFixed(2) === area.toFixed(2));
    const who = leaders.length > 1 ? `${leaders.length} methods find` : `${leaders[0].name} finds`;
    return `${who} your topics best, with an area of ${area.toFixed(2)}`;
  }

  function seriesOf({ name, curve }: MethodResult, position: number): CurveSeries {
    // Each curve starts level from no recall, as its area does, so that one of a single point shows too.
    const points = [...curve.slice(0, 1).map((first) => ({ ...first, recall: 0 })), ...curve];
    return {
      name,
      colour: position === 0 ? 'var(--text)' : seriesColour(position - 1),
      look: position === 0 ? 'bold' : undefined,
      points: points.map(({ recall, precision }) => ({ x: recall, y: precision })),
    };
  }
</script>

{#if !ready}
  <EmptyState title="There is no grouping of yours to compare with">
    <a href={workspace.link('topics')}>Name at least two topics</a> of two questions or more. Each method then tries to find
    them from the marks.
  </EmptyState>
{:else}
  <JobStatus {job} label="Running every topic method" />
  {#if job.result}
    {const { methods, chance, questions, topics, refusals } = $derived(job.result)}
    {const best = $derived(greatest(methods, ({ area }) => area))}
    {#if best && best.curve.length > 0}
      <div class="columns" style:--column="28rem">
        <div class="card">
          <CurveChart
            title={whoLeads(methods, best.area)}
            note="Pairs of questions that share a group, admitted from the most certain to the least."
            x={{ label: 'Recall: your pairs that it found' }}
            y={{ label: 'Precision: its pairs that are yours' }}
            series={[...methods.map(seriesOf), referenceLine('Chance', [0, chance], [1, chance])]}
            height={380}
          />
        </div>
        <div class="card stack">
          <DataTable
            label="Topic methods"
            columns={['Method', 'Precision', 'Recall', 'Area', 'Adjusted Rand']}
            rows={methods.map(({ name, curve, area, agreement }) => [
              name,
              percent(curve.at(-1)?.precision),
              percent(curve.at(-1)?.recall),
              area.toFixed(2),
              agreement.toFixed(2),
            ])}
          />
          <p class="small muted">
            Each method makes {plural(topics, 'group')} of the {plural(questions, 'question')} that you placed in this quiz.
            Random groups have a precision of {percent(chance)}. Only Reteach reads the wording, and it is flattered
            wherever you accepted its groups as they were. {refusals.join(' ')}
          </p>
        </div>
      </div>
    {:else}
      <EmptyState title="The marks give the methods nothing to go on">
        They need questions on which students’ marks differ.
      </EmptyState>
    {/if}
  {/if}
{/if}
