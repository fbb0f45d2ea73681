<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isHeld, type StudentWork } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, plural } from '../../ui/format';
  import { cardColour } from '../shared/colours';
  import Quote from '../../ui/Quote.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { wordsWithChoice } from '../shared/answers';
  import { markLabel, questionLabel } from '../shared/labels';
  import StudentHistory from './StudentHistory.svelte';

  interface Props extends StudentWork {
    /** With whatever tells the student from a namesake. */
    name: string;
    actions: Snippet;
  }
  const { student, work, points, outOf, wrongIdeas, name, actions }: Props = $props();
  const workspace = getWorkspace();
  let shown = $state(100);
</script>

<div class="stack">
  <div>
    <div class="row spread">
      <h2>{name}</h2>
      <div class="row no-print">{@render actions()}</div>
    </div>
    <p class="muted">
      {outOf > 0 ? `${formatNumber(points)} of ${plural(outOf, 'point')} in what is marked` : 'Nothing marked yet'} ·
      {plural(wrongIdeas.length, 'wrong idea')} in this quiz
    </p>
  </div>
  <StudentHistory student={student.id} />
  <ul class="plain card">
    {#each work.slice(0, shown) as { question, answer, holdings } (question.id)}
      {const card = $derived(holdings.find(isHeld)?.card)}
      <li class="stack" style:--quote-colour={card && cardColour(card)}>
        <div class="head">
          <p class="small muted clamp">{questionLabel(question)}</p>
          <span class={['badge', answer.score !== null && (answer.score >= question.max ? 'right' : 'wrong')]}>
            {markLabel(answer, question)}
          </span>
        </div>
        {#if wordsWithChoice(answer)}<Quote text={wordsWithChoice(answer)} />{:else if question.kind !== 'marks'}<p
            class="muted"
          >
            No answer
          </p>{/if}
        {#each holdings.filter(({ wrongIdea }) => wrongIdea) as holding (holding.card.key)}
          <p class="small">
            {isHeld(holding) ? 'Wrong idea' : 'Perhaps'}:
            <a href={workspace.link('question', question.id, holding.card.key)}>{holding.card.name}</a>
          </p>
        {/each}
      </li>
    {:else}
      <li class="muted">This student has no work in this quiz.</li>
    {/each}
  </ul>
  <ShowMore total={work.length} step={200} bind:shown />
</div>

<style>
  ul {
    padding: 0;
    break-inside: auto;
  }
  li {
    --gap: var(--space-1);
    padding: var(--space-3) var(--space-4);
    break-inside: avoid;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .head {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-4);
  }
</style>
