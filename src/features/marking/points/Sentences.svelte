<!-- An answer, with the sentence behind each suggested tick marked by that tick's key. -->
<script lang="ts">
  import { wordsOf, type Answer, type Question } from '../../../core/gradebook';
  import type { Showing } from '../../../core/reader';
  import { keysOfChecklist } from '../../shared/points/keys';
  import AnswerText from '../AnswerText.svelte';
  import { stretchesOf } from './sentences';

  interface Props {
    question: Question;
    answer: Answer;
    showings: Showing[];
    /** The equal answer that the showings' spans are into. */
    source?: string;
    /** Only this idea's sentence stands out, if it has one. */
    attended?: string;
  }
  const { question, answer, showings, source, attended }: Props = $props();

  const keys = $derived(keysOfChecklist(question));
  const wrong = $derived(question.ideas?.flatMap(({ id, wrong }) => (wrong ? id : [])) ?? []);
  const alone = $derived(showings.some(({ idea }) => idea === attended) ? attended : undefined);
  // A formula is shown in other characters than were read.
  const stretches = $derived(wordsOf(answer) === answer.text ? stretchesOf(answer.text, showings, source) : undefined);
  const keysOf = (ideas: string[]): string => ideas.flatMap((idea) => keys.get(idea) ?? []).join(' ');
</script>

{#snippet marked()}
  {#each stretches ?? [] as { text, ideas, ending }, place (place)}
    {#if ideas.length > 0}<mark
        class={{ wrong: ideas.every((idea) => wrong.includes(idea)), faint: alone && !ideas.includes(alone) }}
        data-keys={keysOf(ending) || undefined}
      >
        {text}
      </mark>{:else}{text}{/if}
  {/each}
{/snippet}

<AnswerText {answer} children={stretches && marked} />

<style>
  mark {
    --tick: var(--right);
    border-bottom: 1px dashed var(--tick);
    background: var(--right-soft);
  }
  mark.wrong {
    --tick: var(--wrong);
    background: var(--wrong-soft);
  }
  mark.faint {
    border-color: transparent;
    background: none;
  }
  mark[data-keys]::after {
    content: attr(data-keys);
    margin-inline-start: 0.3em;
    padding: 0 0.35em;
    border: 1px solid var(--tick);
    border-radius: 4px;
    background: var(--surface);
    color: var(--tick);
    font-size: 0.75rem;
    font-weight: 600;
    vertical-align: 0.15em;
    white-space: nowrap;
  }
</style>
