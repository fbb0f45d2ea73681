<script lang="ts">
  import type { PlannedGrade } from '../../../formats/export/plan';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formatNumber } from '../../../ui/format';
  import { describeHeld, nameOf } from './words';

  interface Props {
    grades: PlannedGrade[];
    /** False while they are being worked out again, after an edit in another tab. */
    isCurrent: boolean;
    /** Given the students whose lower grade is to be sent. */
    onsend: (students: ReadonlySet<string>) => void;
    onclose: () => void;
  }
  const { grades, isCurrent, onsend, onclose }: Props = $props();
  let lowered = $state.raw<string[]>([]);
  const all = $derived(lowered.length === grades.length);

  function send(): void {
    onsend(new Set(lowered));
    onclose();
  }
</script>

<Dialog title="Send a lower grade?" {onclose} onsubmit={send}>
  <p>
    Your gradebook may hold a higher grade for these students. Tick those whose grade you want to lower. The others are
    left out of the file.
  </p>
  {#each grades as { student, points, lowers } (student.id)}
    <label>
      <input type="checkbox" value={student.id} bind:group={lowered} />
      {nameOf(student)}: send {formatNumber(points)} in place of {lowers && describeHeld(lowers)}
    </label>
  {/each}
  {#snippet actions()}
    {#if grades.length > 1}
      <button
        type="button"
        class="quiet"
        onclick={() => (lowered = all ? [] : grades.map(({ student }) => student.id))}
      >
        {all ? 'Tick none' : 'Tick all'}
      </button>
    {/if}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!isCurrent}>Download</button>
  {/snippet}
</Dialog>
