<!-- Answers in full, each with its writer and mark, to tick and move. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import { isUnplaced, type Answer, type Question } from '../../core/gradebook';
  import type { Span } from '../../core/text';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Highlighted from '../../ui/Highlighted.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { wordsWithChoice } from '../shared/answers';
  import { studentName } from '../shared/arrange/names';
  import { markLabel } from '../shared/labels';
  import type { Selection } from './selection.svelte';

  interface Props {
    question: Question;
    students: string[];
    words?: string[];
    /** What to mark in an answer, in place of the words. */
    marksIn?: (answer: Answer) => Span[] | undefined;
    /** Ticked answers far down the list stay there. */
    inOrder?: boolean;
    selection: Selection;
  }
  const { question, students, words, marksIn, inOrder = false, selection }: Props = $props();
  const workspace = getWorkspace();

  const STEP = 40;
  let shown = $state(STEP);
  // An answer picked on the map shows even when it lies far down the list.
  const picked = $derived(inOrder ? [] : students.slice(shown).filter((student) => selection.students.has(student)));
  const answers = $derived(workspace.answersOf(question.id, [...students.slice(0, shown), ...picked.slice(0, STEP)]));
</script>

<ul class="plain">
  {#each answers as answer (answer.student)}
    <li>
      <label data-student={answer.student}>
        <input
          type="checkbox"
          checked={selection.students.has(answer.student)}
          onchange={() => selection.toggle(answer.student)}
        />
        <span class="text" dir="auto">
          {#if wordsWithChoice(answer)}<Highlighted
              text={wordsWithChoice(answer)}
              {words}
              spans={marksIn?.(answer)}
            />{:else if question.onPaper}{studentName(workspace, answer.student)}{:else}<span class="muted">
              (blank)
            </span>{/if}
        </span>
        <span class="small muted who">
          {#if !isUnplaced(answer) && !question.onPaper}<span
              title={answer.unread ? 'Accepted with all other suggestions' : 'You put this answer here'}
            >
              <Pin />
            </span>{/if}
          {question.onPaper ? '' : `${studentName(workspace, answer.student)} · `}{markLabel(answer, question)}
        </span>
      </label>
    </li>
  {/each}
</ul>
<ShowMore total={students.length} step={5 * STEP} bind:shown />

<style>
  label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
    cursor: pointer;
    scroll-margin-block: 5rem;
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    background: var(--accent-soft);
  }
  input {
    margin: 0;
    translate: 0 2px;
  }
  .text {
    flex: 1;
    min-width: 0;
    white-space: pre-line;
  }
  .who {
    max-width: 40%;
    text-align: end;
  }
  .who :global(.lucide) {
    width: 0.75rem;
    height: 0.75rem;
  }
</style>
