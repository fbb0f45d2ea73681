<script lang="ts">
  import type { Snippet } from 'svelte';
  import { earnsPart, isHeld, pointsIn, type StudentWork } from '../../core/ideas';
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
  const STANDINGS = { earned: 'Made', 'left out': 'Left out', 'perhaps left out': 'Perhaps left out' };
  const leftOut = $derived(pointsIn(work, 'left out').length);
  let shown = $state(100);
</script>

<div class="stack">
  <div>
    <div class="row spread">
      <h2>{name}</h2>
      <div class="row no-print">{@render actions()}</div>
    </div>
    <p class="muted">
      {outOf > 0 ? `${formatNumber(points)} of ${plural(outOf, 'mark')} in what is marked` : 'Nothing marked yet'} ·
      {plural(wrongIdeas.length, 'wrong idea')}{leftOut > 0 ? ` and ${plural(leftOut, 'point')} left out` : ''} in this quiz
    </p>
  </div>
  <StudentHistory student={student.id} />
  <ul class="plain card">
    {#each work.slice(0, shown) as { question, answer, holdings, points: ticks, comment } (question.id)}
      {const card = $derived(holdings.find((each) => isHeld(each) && !earnsPart(each.card))?.card)}
      <li class="stack" style:--quote-colour={card && cardColour(card)}>
        <div class="head">
          <p class="small muted clamp">{questionLabel(question)}</p>
          <span
            class={[
              'badge',
              answer.score !== null &&
                (answer.score >= question.max ? 'right' : answer.score > 0 ? 'caution' : 'wrong'),
            ]}
          >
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
        {#each ticks as { missed, standing } (missed.key)}
          <p class={['small', { muted: standing !== 'left out' }]}>{STANDINGS[standing]}: <bdi>{missed.name}</bdi></p>
        {/each}
        {#if comment}<p class="callout small comment"><strong>Your comment:</strong> <bdi>{comment}</bdi></p>{/if}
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
  .comment {
    padding: var(--space-1) var(--space-2);
    white-space: pre-line;
  }
  .head {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-4);
  }
</style>
