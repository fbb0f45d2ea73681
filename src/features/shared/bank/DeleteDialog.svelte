<!-- Asks before a class, or one of its quizzes, is deleted, and says what the bank keeps of it. -->
<script lang="ts">
  import type { Assessment, SchoolClass } from '../../../db/types';
  import { reportProblem } from '../../../state/problems';
  import Dialog from '../../../ui/Dialog.svelte';
  import { warnOnLeaving } from '../../../ui/leaving';
  import { termWorkers } from '../../../workers/clients';

  interface Props {
    schoolClass: SchoolClass;
    /** Unset: the whole class. */
    quiz?: Assessment;
    onclose: () => void;
  }
  const { schoolClass, quiz, onclose }: Props = $props();
  let keepAnswers = $state(false);

  function goAhead(): void {
    const deletion = { classId: schoolClass.id, assessmentId: quiz?.id, keepAnswers };
    void warnOnLeaving(termWorkers.run((api) => api.deleteKeepingSchemes(deletion)).catch(reportProblem));
    onclose();
  }
</script>

<Dialog title="Delete ‘{quiz?.title ?? schoolClass.name}’?" {onclose} onsubmit={goAhead}>
  <p>
    {quiz ? 'Its answers' : 'Its students, their answers'} and your marks on them will be removed from this device. This cannot
    be undone.
  </p>
  {#if !schoolClass.invented}
    <p>
      The bank keeps what you wrote yourself: model answers, the names of ideas, feedback and starters. The next class
      that gets these questions will find them there.
    </p>
    <div>
      <label><input type="checkbox" bind:checked={keepAnswers} /> Keep the answers too, as nameless examples</label>
      <p class="small muted">
        They help Reteach to sort and mark the next class’s answers. The names in them are hidden, and they are never
        shown, but they go into a backup of everything.
      </p>
    </div>
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="danger">Delete the {quiz ? 'quiz' : 'class'}</button>
  {/snippet}
</Dialog>
