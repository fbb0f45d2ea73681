<!-- What stands beside the search while no paper is open: the last paper, the way on, and each question's checklist. -->
<script lang="ts">
  import { checklistOf, pointsOf, type Question } from '../../../core/gradebook';
  import { formatNumber, plural } from '../../../ui/format';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { questionLabel, questionNumber } from '../../shared/labels';
  import MarkSchemeButton from '../../shared/markscheme/MarkSchemeButton.svelte';
  import type { PileSession } from './session.svelte';

  const { pile }: { pile: PileSession } = $props();
  const { workspace } = $derived(pile);
  const STEP = 30;
  let shown = $state(STEP);

  const left = $derived(pile.byStanding.get('left') ?? []);
  const hasBegun = $derived(pile.byStanding.has('done') || pile.byStanding.has('begun'));
  const isFinished = $derived(left.length === 0 && !pile.byStanding.has('begun'));

  function contentsOf(question: Question): string {
    const points = pointsOf(question).length;
    const wrong = checklistOf(question).length - points;
    const parts = [
      plural(question.max, 'mark'),
      points && plural(points, 'point'),
      wrong && plural(wrong, 'wrong idea'),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<div class="stack">
  {#if pile.last}
    {const last = $derived(pile.last)}
    {const { standing, total } = $derived(pile.progressOf(last.id))}
    {const unmarked = $derived(pile.questions.filter(({ id }) => workspace.answer(last.id, id)?.score === null))}
    <div class={['callout row spread', { caution: standing === 'begun' }]}>
      <p role="status">
        <strong dir="auto">{pile.nameOf(last)}</strong>:
        {#if standing === 'absent'}
          absent
        {:else if standing === 'left'}
          nothing marked
        {:else if standing === 'begun'}
          no mark yet for {unmarked.slice(0, 6).map(questionNumber).join(', ')}{unmarked.length > 6 ? '…' : ''}
        {:else}
          {formatNumber(total)} / {formatNumber(pile.outOf)}
        {/if}
      </p>
      {#if standing !== 'absent'}<button class="small" onclick={() => pile.goBack()}>Go back <kbd>↑</kbd></button>{/if}
    </div>
  {/if}

  <section class="card stack" aria-labelledby="way-on">
    {#if isFinished}
      <h2 id="way-on">Every paper{workspace.period ? ` of ${workspace.period.name}` : ''} is done</h2>
      <div class="row">
        <a class="button primary" href={workspace.link('overview')}>See what to reteach</a>
        <a class="button" href={workspace.link('students', 'slips')}>Feedback slips</a>
        <a class="button" href={workspace.link('marking', '-', 'export')}>Export marks</a>
      </div>
    {:else}
      <h2 id="way-on">Whose paper is {hasBegun ? 'next' : 'on top'}?</h2>
      <p class="muted">
        Type a few letters of the name and press <kbd>Enter</kbd>, or tap it. Then tick or mark each question, with
        <kbd>Enter</kbd> after each.
      </p>
      {#if hasBegun && pile.mayBeAbsent(left)}
        <p class="row">
          <span>No more papers?</span>
          <button onclick={() => pile.markAbsent(left)}>
            {left.length === 1 ? `${left[0].name} was` : `The ${formatNumber(left.length)} who are left were`} absent
          </button>
        </p>
      {/if}
    {/if}
  </section>

  <section class="card stack" aria-labelledby="paper-questions">
    <h2 id="paper-questions">Questions</h2>
    <ul class="plain stack">
      {#each pile.questions.slice(0, shown) as question (question.id)}
        <li class="row spread">
          <div>
            <p class="clamp" dir="auto">{questionLabel(question)}</p>
            <p class="small muted">{contentsOf(question)}</p>
          </div>
          <MarkSchemeButton {question} class="small" />
        </li>
      {/each}
    </ul>
    <ShowMore bind:shown total={pile.questions.length} step={STEP} />
  </section>
</div>

<style>
  .callout {
    padding-block: var(--space-2);
  }
  li > div {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
