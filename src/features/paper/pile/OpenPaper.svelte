<!-- One student's paper. One question is open, and takes the keys. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { checklistOf, commentOn, type Answer, type Question, type Student } from '../../../core/gradebook';
  import { formatNumber } from '../../../ui/format';
  import { markLabel, questionLabel } from '../../shared/labels';
  import { nameOf } from '../../shared/points/names';
  import type { Fields } from './keyboard';
  import OpenQuestion from './OpenQuestion.svelte';
  import type { PileSession } from './session.svelte';

  interface Props {
    pile: PileSession;
    student: Student;
    /** Those of the open question. */
    fields?: Fields;
  }
  let { pile, student, fields = $bindable() }: Props = $props();
  const { workspace } = $derived(pile);
  const { standing, total } = $derived(pile.progressOf(student.id));

  /** So many questions are drawn on each side of the open one. */
  const NEAR = 40;
  const first = $derived(Math.max(0, pile.at - NEAR));

  function summaryOf(question: Question, answer: Answer): string {
    const ticked = checklistOf(question).filter(({ id }) => answer.ideas?.includes(id));
    const comment = commentOn(answer, workspace.decisions);
    return [...ticked.map((idea) => nameOf(idea, workspace.decisions)), ...(comment ? [`‘${comment}’`] : [])].join(
      ' · ',
    );
  }

  function clearPaper(): void {
    pile.clearPaper(student);
    fields?.toQuestion();
  }

  function markAbsent(): void {
    const absent = [student];
    pile.close();
    if (!pile.student) pile.markAbsent(absent);
  }
</script>

<section class="card stack" aria-labelledby="whose-paper">
  <div class="row whose">
    <h2 id="whose-paper" dir="auto">{pile.nameOf(student)}</h2>
    <span class="muted period">{pile.workspace.periods.length > 0 ? student.section : ''}</span>
    {#if standing !== 'absent'}<strong class="number">
        {standing === 'left' ? '–' : formatNumber(total)} / {formatNumber(pile.outOf)}
      </strong>{/if}
    <button
      class="quiet icon"
      aria-label="Put the paper down"
      title="Put the paper down (Esc)"
      onclick={() => pile.close()}
    >
      <X />
    </button>
  </div>

  {#if standing === 'absent'}
    <p class="muted">Absent, and so left out of every count, slip and export.</p>
    <p>
      <button onclick={() => pile.markPresent(student)}>The paper has come in</button>
    </p>
  {:else}
    <ol class="plain stack">
      {#each pile.questions.slice(first, pile.at + NEAR) as question, offset (question.id)}
        {const answer = $derived(workspace.answer(student.id, question.id))}
        <li>
          {#if first + offset === pile.at && answer}
            {#key student.id}<OpenQuestion bind:this={fields} {pile} {student} {question} {answer} />{/key}
          {:else if answer}
            <button class="closed" onclick={() => pile.goTo(first + offset)}>
              <span class="line" dir="auto">{questionLabel(question)}</span>
              <span class={['number', { muted: answer.score === null }]}>{markLabel(answer, question)}</span>
              <span class="line small muted" dir="auto">{summaryOf(question, answer)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if standing !== 'left'}
      <p><button class="quiet small" onclick={clearPaper}>Clear the paper</button></p>
    {:else if pile.mayBeAbsent([student])}
      <p><button class="quiet small" onclick={markAbsent}>No paper: absent</button></p>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding-top: 0;
  }
  .whose {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: nowrap;
    padding-block: var(--space-3) var(--space-1);
    background: var(--surface);
  }
  h2 {
    min-width: 0;
    font-size: var(--text-title);
  }
  strong {
    flex: none;
    min-width: 4.5rem;
  }
  .period {
    flex: 1;
  }
  ol {
    --gap: var(--space-1);
  }
  .closed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-3);
    width: 100%;
    min-height: 2.5rem;
    align-content: center;
    border-color: var(--line);
    font-weight: 400;
    text-align: start;
  }
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
