<!-- An idea or a pattern: how many hold it, and a typical answer from each of its main questions. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { repeatsTitle, type Pattern } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import Quote from '../../ui/Quote.svelte';
  import { answersAt, byQuestion, wordsOf } from '../shared/answers';
  import AnswersDialog from '../shared/AnswersDialog.svelte';
  import { cardColour } from '../shared/colours';
  import { labelOfQuestion } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';
  import { studentCount } from './patterns';

  interface Props {
    pattern: Pattern;
    /** The app found it, and the teacher has not taken it up. */
    suggested?: boolean;
    /** The students for whom it is only suggested. */
    perhaps?: string[];
    actions?: Snippet;
    children?: Snippet;
  }
  const { pattern, suggested = false, perhaps = [], actions, children }: Props = $props();
  const workspace = getWorkspace();

  const QUOTES = 3;
  const all = $derived(answersAt(workspace, pattern.answers));
  const questions = $derived(byQuestion(all));
  let open = $state(false);
</script>

<li
  class={['card stack', { suggested }]}
  style:--quote-colour={pattern.colour === undefined ? undefined : cardColour({ ...pattern, colour: pattern.colour })}
>
  <div>
    <h3 dir="auto">{pattern.name}</h3>
    <p class="muted">
      {#if questions.length > 0}
        <strong>{plural(studentCount(pattern), 'student')}</strong>, under {plural(
          questions.length,
          'question',
        )}{perhaps.length > 0 ? `, and perhaps ${plural(perhaps.length, 'more student')}` : ''}
      {:else}
        Only suggested so far, for {plural(perhaps.length, 'student')}
      {/if}
    </p>
    {#if workspace.periods.length > 0}
      <PeriodCounts held={[...new Set(all.map(({ student }) => student))]} suggested={perhaps} />
    {/if}
  </div>
  <div class="columns">
    {#each questions.slice(0, QUOTES) as [question, answers] (question)}
      {const label = $derived(labelOfQuestion(workspace, question))}
      {const quotes = $derived([...new Set(answers.map(wordsOf))].filter((text) => !repeatsTitle(text, pattern.name)))}
      <div class="stack question">
        <p class="small muted source">
          <a href={workspace.link('question', question)} title={label}>{label}</a>
          <span>{plural(answers.length, 'answer')}</span>
        </p>
        {#each quotes.slice(0, questions.length > 1 ? 1 : QUOTES - 1) as text (text)}
          <Quote {text} words={pattern.words} lines={2} />
        {/each}
      </div>
    {/each}
  </div>
  {@render children?.()}
  {#if questions.length > 0}
    <div class="row foot">
      <button class="small" onclick={() => (open = true)}>
        See {all.length === 1 ? 'the answer' : `all ${plural(all.length, 'answer')}`}
      </button>
      {@render actions?.()}
    </div>
  {/if}
  {#if open}<AnswersDialog
      title={pattern.name}
      answers={all}
      words={pattern.words}
      onclose={() => (open = false)}
    />{/if}
</li>

<style>
  li {
    --gap: var(--space-2);
    padding-block: var(--space-3);
  }
  h3 {
    font-size: var(--text-large);
  }
  strong {
    color: var(--text);
  }
  .columns {
    --column: 17rem;
    --gap: var(--space-2) var(--space-5);
  }
  .question {
    --gap: var(--space-1);
  }
  .source {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    white-space: nowrap;
  }
  a {
    padding-block: 3px;
    overflow: hidden;
    color: inherit;
    text-overflow: ellipsis;
  }
  span {
    align-self: center;
  }
  .foot {
    margin-top: auto;
    padding-top: var(--space-1);
  }
  @media print {
    .source a {
      white-space: normal;
    }
  }
</style>
