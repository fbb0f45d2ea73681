<script lang="ts">
  import { keyOf } from '../../core/gradebook';
  import { cardsOf, cardsToSort, marksThatFollow, sharedFindings, surelyJudged, withoutEchoes } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { holderCount } from '../shared/labels';
  import { getSession } from './session.svelte';
  import StepFrame from './StepFrame.svelte';

  const workspace = getWorkspace();
  const holdings = getHoldings();
  const session = getSession();
  const editor = new Editor();
  const { keys, cards, singles } = $derived(session.agenda);
  const skipped = $derived(cardsToSort(holdings.byQuestion).length - cards.length);
  const wrong = $derived(sharedFindings(withoutEchoes(holdings.findings, workspace.questions), 'wrong'));
  const toTick = $derived([
    ...new Set(holdings.missed.flatMap(({ question, perhaps }) => (perhaps.length > 0 ? question : []))),
  ]);
  const judged = $derived(surelyJudged(workspace, cardsOf(holdings.byQuestion)));
  const unmarked = $derived(
    new Set(
      judged.flatMap(
        (card) => marksThatFollow(workspace, card)?.answers.map(({ student }) => keyOf(card.question, student)) ?? [],
      ),
    ).size,
  );
</script>

<StepFrame>
  <h2 id="step-title">
    {session.done === 0 ? 'There is nothing to sort' : skipped > 0 ? 'That was the last one' : 'All sorted'}
  </h2>
  {#if wrong.length > 0}
    <p class="muted">
      Students share {plural(wrong.length, 'wrong idea')}{wrong.length > 3 ? '. The most widely held:' : ':'}
    </p>
    <ol>
      {#each wrong.slice(0, 3) as { key, name, students, perhaps } (key)}
        <li><bdi><strong>{name}</strong></bdi> <span class="muted">· {holderCount(students, perhaps)}</span></li>
      {/each}
    </ol>
  {:else}
    <p class="muted">
      No wrong idea is shared so far. A group comes here when several students say the same, and it is not known to be
      right.
    </p>
  {/if}
  <div class="row no-print">
    <a class="button primary" href={workspace.link('overview')}>See what to reteach</a>
    {#if wrong.length > 0}<a class="button" href={workspace.link('present')}>Prepare the starter</a>{/if}
  </div>
  {#if keys.length + cards.length + skipped + singles.length + unmarked + toTick.length > 0}
    <div class="stack more no-print">
      <h3>If you have another minute</h3>
      {#if unmarked > 0}
        <button onclick={() => session.decide(() => editor.markByVerdict(judged))}>
          Mark {plural(unmarked, 'answer')}: 0 if wrong, full marks if right
        </button>
      {/if}
      {#if toTick.length > 0}
        <a class="button" href={workspace.link('marking', toTick[0])}>
          Mark {plural(toTick.length, 'question')} by points
        </a>
      {/if}
      {#if singles.length > 0}
        <button onclick={() => session.carryOn({ singles: true })}>
          Sort {plural(singles.length, 'left-over answer')}
        </button>
      {/if}
      {#if skipped > 0}
        <button onclick={() => session.carryOn({ skipped: true })}>
          Look again at {plural(skipped, 'skipped group')}
        </button>
      {/if}
      {#if keys.length + cards.length > 0}
        <button onclick={() => session.carryOn()}>Sort {plural(keys.length + cards.length, 'new group')}</button>
      {/if}
    </div>
  {/if}
</StepFrame>

<style>
  h2 {
    font-size: var(--text-title);
  }
  ol {
    padding-inline-start: var(--space-5);
  }
  strong {
    font-weight: 600;
  }
  .more {
    --gap: var(--space-2);
    align-items: start;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
