<!-- Students or questions against ideas, as a heat map. -->
<script lang="ts">
  import type { Pattern } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import HeatMap from '../../charts/HeatMap.svelte';
  import Later from '../../ui/Later.svelte';
  import { labelOfQuestion } from '../shared/labels';
  import { studentName } from '../shared/arrange/names';
  import { gridOf, type Column, type Grid, type Side } from './grids';

  interface Props {
    side: Side;
    patterns: Pattern[];
    column: (pattern: Pattern) => Column;
    /** States the finding, given the first row's name. */
    title: (first: string, grid: Grid) => string;
    note: string;
  }
  const { side, patterns, column, title, note }: Props = $props();
  const workspace = getWorkspace();

  const MOST_COLUMNS = 24;
  const shown = $derived(patterns.slice(0, MOST_COLUMNS));
  const ids = $derived([...(side === 'student' ? workspace.shown.students : workspace.questions).keys()]);
  const grid = $derived(gridOf(ids, shown.map(column)));
  const rows = $derived(
    grid.ids.map((id) => (side === 'student' ? studentName(workspace, id) : labelOfQuestion(workspace, id))),
  );
</script>

<Later heavy={workspace.isLarge}>
  {#if rows.length > 0}
    <!-- Counting and drawing each get a task. -->
    <Later heavy={workspace.isLarge}>
      <div class="card">
        <HeatMap
          title={title(rows[0], grid)}
          {note}
          rowTitle={side === 'student' ? 'Student' : 'Question'}
          {rows}
          columns={shown.map(({ name }) => name)}
          values={grid.shades}
          format={(_, row, position) => grid.cells[row][position]?.text ?? ''}
          colour="var(--series-0)"
        />
      </div>
    </Later>
  {/if}
</Later>
