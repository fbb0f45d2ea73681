<!-- Who is fixed, still holds it, is new to it or did not answer, by name. -->
<script lang="ts">
  import { group } from 'd3-array';
  import type { FollowUp, Outcome, Progress } from '../../../core/followup';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { compareNames, formatNumber } from '../../../ui/format';
  import { paper } from '../../../ui/paper.svelte';
  import { namesIn } from '../arrange/names';
  import { caveatOf, outcomeLabel } from './words';

  const { students: all, isPoint }: Pick<FollowUp, 'students' | 'isPoint'> = $props();
  const workspace = getWorkspace();

  const MOST_NAMES = 10;
  const ALWAYS: Outcome[] = ['fixed', 'still', 'new'];
  const byOutcome = $derived(group(all, ({ outcome }) => outcome));
  const listed = $derived([
    ...ALWAYS,
    ...(['absent', 'other', 'open'] as const).filter((outcome) => byOutcome.has(outcome)),
  ]);

  function namesOf(students: Progress[]): string {
    const known = namesIn(workspace, 'student');
    const names = students.map((each) => {
      const [name, caveat] = [known.get(each.student.id) ?? each.student.name, caveatOf(each)];
      return caveat ? `${name} (${caveat})` : name;
    });
    const shown = names.sort(compareNames).slice(0, paper.printing ? undefined : MOST_NAMES);
    return (
      shown.join(', ') + (names.length > shown.length ? ` and ${formatNumber(names.length - shown.length)} more` : '')
    );
  }
</script>

<dl class="small">
  {#each listed as outcome (outcome)}
    {const students = $derived(byOutcome.get(outcome) ?? [])}
    <div class={[outcome, { none: students.length === 0 }]} style:flex-grow={Math.min(students.length, MOST_NAMES)}>
      <dt>
        {outcomeLabel(outcome, { isPoint })}:
        <strong>
          {students.length > 0 ? formatNumber(students.length) : byOutcome.has('open') ? 'none yet' : 'none'}
        </strong>
      </dt>
      <dd class="muted">{namesOf(students)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }
  div {
    flex-basis: 8rem;
    padding-inline-start: var(--space-2);
    border-inline-start: 3px solid var(--line-strong);
  }
  dt {
    white-space: nowrap;
  }
  dd {
    overflow-wrap: anywhere;
  }
  .fixed {
    border-color: var(--right);
  }
  .still {
    border-color: var(--wrong);
  }
  .new {
    border-color: var(--caution);
  }
  .open {
    border-inline-start: 3px dashed var(--accent);
  }
  .none {
    flex-basis: auto;
    border-color: var(--line);
    color: var(--text-muted);
  }
</style>
