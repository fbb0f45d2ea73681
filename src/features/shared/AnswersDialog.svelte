<!-- Answers in full, question by question. With `unticked`, each has a tick box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { answerKey, type Answer } from '../../core/gradebook';
  import type { Span } from '../../core/text';
  import Dialog from '../../ui/Dialog.svelte';
  import Highlighted from '../../ui/Highlighted.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { byQuestion, wordsWithChoice } from './answers';
  import { studentName } from './arrange/names';
  import { labelOfQuestion, markLabel } from './labels';

  interface Props {
    title: string;
    note?: string;
    answers: Answer[];
    /** The tokens to mark. */
    words: string[];
    /** What to mark in an answer, in place of the words. */
    marksIn?: (answer: Answer) => Span[] | undefined;
    /** Answer keys. */
    unticked?: SvelteSet<string>;
    onclose: () => void;
    actions?: Snippet;
  }
  const { title, note, answers, words, marksIn, unticked, onclose, actions }: Props = $props();
  const workspace = getWorkspace();

  let shown = $state(200);
  const inOrder = $derived(byQuestion(answers).flatMap(([, own]) => own));
  const questions = $derived(byQuestion(inOrder.slice(0, shown)));
</script>

{#snippet line(answer: Answer)}
  {const question = $derived(workspace.questions.get(answer.question))}
  {#if wordsWithChoice(answer)}
    <span class="text" dir="auto">
      <Highlighted text={wordsWithChoice(answer)} {words} spans={marksIn?.(answer)} />
    </span>
  {:else}
    <span class="text muted">{question?.onPaper ? 'On paper' : 'No answer'}</span>
  {/if}
  <span class="small muted who">
    {studentName(workspace, answer.student)} · {question && markLabel(answer, question)}
  </span>
{/snippet}

<Dialog {title} {onclose} {actions} wide>
  {#if note}<p class="muted">{note}</p>{/if}
  <div class="stack answers">
    {#each questions as [question, own] (question)}
      <section>
        <h3><a href={workspace.link('question', question)}>{labelOfQuestion(workspace, question)}</a></h3>
        <ul class="plain">
          {#each own as answer (answer.student)}
            {const key = $derived(answerKey(answer))}
            <li>
              {#if unticked}
                <label>
                  <input
                    type="checkbox"
                    checked={!unticked.has(key)}
                    onchange={() => unticked.delete(key) || unticked.add(key)}
                  />
                  {@render line(answer)}
                </label>
              {:else}
                <div>{@render line(answer)}</div>
              {/if}
            </li>
          {/each}
        </ul>
      </section>
    {/each}
    <ShowMore total={inOrder.length} step={400} bind:shown />
  </div>
</Dialog>

<style>
  .answers {
    max-height: 65vh;
    padding: var(--space-1);
    overflow-y: auto;
  }
  li > * {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  a {
    display: inline-block;
    padding-block: 3px;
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
</style>
