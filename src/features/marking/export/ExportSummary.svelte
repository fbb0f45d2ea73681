<!-- Each grade as it was and as it will be, and who is not in the import file. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { aboveMaximum, type ExportPlan } from '../../../formats/export/plan';
  import { KEY_NAMES } from '../../../formats/export/targets';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import DataTable from '../../../ui/DataTable.svelte';
  import { formatNumber, plural } from '../../../ui/format';
  import { describeChange, nameOf } from './words';

  const { plan, isCurrent, onmaxima }: { plan: ExportPlan; isCurrent: boolean; onmaxima: () => void } = $props();
  const workspace = getWorkspace();
  const { grades, leftOut, keys, guessed } = $derived(plan);
  const outOf = $derived(plan.choice.outOf ?? plan.quizOutOf);
  const changed = $derived(grades.filter(({ points, was, lowers }) => lowers || points !== was).length);
  const lower = $derived(grades.filter(({ lowers }) => lowers).length);
  const above = $derived(aboveMaximum(plan).length);
  const partial = $derived(grades.filter(({ missing }) => missing > 0).length);
  const hasDoubtfulZeros = $derived(
    workspace.reading.source.doubts.some(({ kind, reply }) => kind === 'zeros' && !reply),
  );
  const rows = $derived(
    sort(grades, ({ lowers, points, was }) => (lowers ? 0 : points === was ? 2 : 1)).map((grade) => [
      nameOf(grade.student),
      grade.was ?? '–',
      grade.points,
      describeChange(grade),
    ]),
  );
</script>

<section class="card stack" aria-busy={!isCurrent}>
  <h2>{formatNumber(grades.length)} of {plural(grades.length + leftOut.length, 'student')} ready to send</h2>
  {#if grades.length > 0}
    <p class="muted">
      {changed === 0 ? 'No grade changes' : plural(changed, 'grade may change', 'grades may change')}. Suggestions that
      you have not accepted never count. Students are matched by: {keys.map((key) => KEY_NAMES[key]).join(', ')}.
    </p>
  {/if}
  {#if guessed.length > 0}
    <p class="callout caution row spread">
      These grades rest on a guess at what {plural(guessed.length, 'question is', 'questions are')} out of.
      <button class="small" disabled={!isCurrent} onclick={onmaxima}>Check the full marks</button>
    </p>
  {/if}
  {#if lower > 0}
    <p class="callout caution">{plural(lower, 'grade')} may go down. You will be asked before a lower one is sent.</p>
  {/if}
  {#if above > 0}
    <p class="callout caution">
      {plural(above, 'grade is', 'grades are')} above the maximum. Unless your gradebook allows extra credit, it may cap them
      or refuse the file.
    </p>
  {/if}
  {#if hasDoubtfulZeros}
    <p class="callout caution">
      Some zeros in your file may mean “not marked yet”. They count as 0 unless you change that with Fix, on the
      <a href={workspace.link('overview')}>Overview</a>.
    </p>
  {/if}
  {#if partial > 0}
    <p class="callout">
      Your file has no answer to some questions for {plural(partial, 'student')}. Their grades count the rest.
    </p>
  {/if}
  {#if grades.length > 0}
    <DataTable
      label="Grades to send"
      columns={['Student', 'Was', outOf ? `Will\u00a0be (/${formatNumber(outOf)})` : 'Will be', 'Change']}
      {rows}
    />
  {/if}
  {#if leftOut.length > 0}
    <h3>{plural(leftOut.length, 'student')} left out</h3>
    <p class="muted">They get no row, so any grade that they already have stays as it is.</p>
    <DataTable
      label="Left out"
      columns={['Student', 'Why']}
      rows={leftOut.map(({ student, why }) => [nameOf(student), why])}
    />
  {/if}
</section>

<style>
  /* Not at once, or a small class would flicker at every key. */
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0s 0.3s;
  }
</style>
