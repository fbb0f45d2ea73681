<!-- The question in figures: each idea's share, how complete the answers are, and which ideas go together. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import PairChart from '../../../charts/PairChart.svelte';
  import type { Question } from '../../../core/gradebook';
  import { holdsSeveralIdeas, ideaShares, ideasTogether, type Card, type QuestionHoldings } from '../../../core/ideas';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { plural } from '../../../ui/format';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { answersRead } from '../../shared/answers';
  import { cardColour } from '../../shared/colours';
  import ShareRow from './ShareRow.svelte';
  import Standings from './Standings.svelte';
  import { findingIn } from './together';

  interface Props {
    question: Question;
    found: QuestionHoldings;
    /** In the order of the screen. */
    cards: Card[];
    /** It stands above the cards, and may start open. */
    leads: boolean;
    onopen: (key: string) => void;
  }
  const { question, found, cards, leads, onopen }: Props = $props();
  const workspace = getWorkspace();

  const holdsSeveral = $derived(holdsSeveralIdeas(question, workspace.answersTo(question.id)));
  // Where an answer is on one card, the cards already tell most of this.
  let open = $state(untrack(() => leads && holdsSeveral));
  let shown = $state(8);

  const { length: outOf } = $derived(answersRead(workspace, question));
  const shares = $derived(ideaShares(question, found));
  const together = $derived(ideasTogether(cards, outOf - found.blank.length));
  const items = $derived(together.ideas.map((card) => ({ number: cards.indexOf(card) + 1, name: card.name })));
  const hasSuggestions = $derived(together.ideas.some((card) => card.suggested.length > 0));
</script>

<details bind:open>
  <summary>Shares of the {plural(outOf, 'answer')}</summary>
  {#if open}
    <div class="card columns">
      <section class="stack" aria-label="Each idea’s share">
        <h2>Each idea’s share</h2>
        <ul class="plain">
          {#each shares.slice(0, shown) as share (share.key)}
            {const { key, name, card } = $derived(share)}
            <ShareRow
              label={card ? `${cards.indexOf(card) + 1}. ${name}` : name}
              colour={card ? cardColour(card) : 'none'}
              {share}
              {outOf}
              onopen={() => onopen(key)}
            />
          {/each}
        </ul>
        <ShowMore total={shares.length} step={40} bind:shown />
        {#if holdsSeveral}<p class="small muted">An answer may show several ideas.</p>{/if}
      </section>
      <Standings {question} {found} />
      {#if holdsSeveral && items.length > 1}
        <div class="chart">
          <PairChart
            title={findingIn(together)}
            note="Each cell counts the answers with both ideas{hasSuggestions ? ', suggestions included' : ''}."
            {items}
            pairs={together.pairs}
          />
        </div>
      {/if}
    </div>
  {/if}
</details>

<style>
  summary {
    color: var(--text-muted);
  }
  .columns {
    --gap: var(--space-4) var(--space-6);
    --column: 24rem;
    margin-top: var(--space-2);
    align-items: start;
  }
  section {
    --gap: var(--space-2);
  }
  h2 {
    font-size: var(--text-body);
  }
  ul {
    margin-inline: calc(-1 * var(--space-2));
  }
  .chart {
    grid-column: 1 / -1;
    max-width: 52rem;
  }
</style>
