<script lang="ts">
  import { answerSheet, studentSheet } from '../../../formats/export/sheets';
  import { followHoldings } from '../../../state/holdings.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { download } from '../../../ui/download';
  import JobStatus from '../../../ui/JobStatus.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();

  function save(rows: string, sheet: typeof answerSheet): void {
    download(
      `${workspace.assessment.title} by ${rows}.csv`,
      sheet(workspace, holdings.whole, workspace.periods),
      'text/csv',
    );
  }
</script>

<section class="card stack">
  <h2>Keep a spreadsheet</h2>
  <p class="muted">
    Everyone’s marks so far, with the ideas that they hold, the points that they made or left out, and your feedback.
  </p>
  <JobStatus job={holdings.grouping} label="Reading the answers" />
  <div class="row">
    <button disabled={!holdings.settled} onclick={() => save('student', studentSheet)}>A row per student</button>
    <button disabled={!holdings.settled} onclick={() => save('answer', answerSheet)}>A row per answer</button>
  </div>
</section>
