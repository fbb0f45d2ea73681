<!-- For a quiz on paper, what stands in place of what was read from a file. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { studentsLeftIn } from '../../../core/gradebook';
  import { describeReading } from '../../../formats/messages';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber } from '../../../ui/format';

  const workspace = getWorkspace();
  const absent = $derived(studentsLeftIn(workspace.numbered, workspace.decisions).length - workspace.students.size);
</script>

<section class="row small muted no-print" aria-label="This quiz">
  <p>
    {describeReading(workspace.gradebook, workspace.reading.source)}{#if absent > 0};
      <a href={workspace.link('papers')}>{formatNumber(absent)} absent</a>{/if}.
  </p>
  <a class="button small" href={workspace.link('papers', '-', 'change')}><Pencil /> Change the quiz</a>
</section>
