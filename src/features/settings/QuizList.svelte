<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { live } from '../../state/live.svelte';
  import { reportProblem } from '../../state/problems';
  import { editAssessment, listClasses } from '../../db/classes';
  import type { Assessment, SchoolClass } from '../../db/types';
  import { isoDate } from '../../ui/format';
  import DeleteDialog from '../shared/bank/DeleteDialog.svelte';

  const classes = live(listClasses);
  let deleting = $state.raw<{ schoolClass: SchoolClass; quiz: Assessment }>();

  function retitle(quiz: Assessment, input: HTMLInputElement): void {
    input.value = input.value.trim() || quiz.title;
    editAssessment(quiz, { title: input.value }).catch(reportProblem);
  }

  function redate(quiz: Assessment, day: string): void {
    if (day && day !== isoDate(quiz.date))
      editAssessment(quiz, { date: Date.parse(`${day}T12:00`) }).catch(reportProblem);
  }
</script>

{#if classes.current?.length}
  <section class="card stack">
    <h2>Quizzes</h2>
    <p class="muted">The dates put a class’s quizzes in order, for everything shown over the weeks.</p>
    {#each classes.current as schoolClass (schoolClass.id)}
      <h3>{schoolClass.name}</h3>
      {#each schoolClass.quizzes as quiz (quiz.id)}
        <div class="row">
          <input
            class="title"
            aria-label="Title of {quiz.title}"
            value={quiz.title}
            onchange={(event) => retitle(quiz, event.currentTarget)}
          />
          <input
            type="date"
            aria-label="Date of {quiz.title}"
            value={isoDate(quiz.date)}
            onblur={(event) => redate(quiz, event.currentTarget.value)}
          />
          <button
            class="quiet icon"
            aria-label="Delete {quiz.title}"
            title="Delete"
            onclick={() => (deleting = { schoolClass, quiz })}
          >
            <Trash />
          </button>
        </div>
      {/each}
    {/each}
  </section>
{/if}

{#if deleting}
  <DeleteDialog {...deleting} onclose={() => (deleting = undefined)} />
{/if}

<style>
  .title {
    flex: 1;
  }
</style>
