<script lang="ts">
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { keyOf } from '../../core/gradebook';
  import {
    isMissedPoint,
    questionsUnder,
    quotesUnder,
    shownCards,
    shownOn,
    type Finding,
    type Need,
  } from '../../core/ideas';
  import { formatNumber, plural } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import Quote from '../../ui/Quote.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { answeredAny } from '../shared/answers';
  import CardOptions from '../shared/CardOptions.svelte';
  import { cardColour } from '../shared/colours';
  import { perhapsMore, questionLabel, questionNumber, sourceLabel } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';
  import VerdictButtons from '../shared/VerdictButtons.svelte';
  import MissedCard from './MissedCard.svelte';
  import StarterLink from './StarterLink.svelte';

  const { findings }: { findings: Need[] } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  /** Beside a point, which is true, a wrong idea must say that it is not. */
  const isMixed = $derived(findings.some(isMissedPoint));
  const MOST_QUESTIONS = 3;
  let shown = $state(3);
</script>

{#snippet idea(finding: Finding)}
  {const { students, perhaps } = $derived(finding)}
  {const isHeld = $derived(students.length > 0)}
  {const count = $derived((isHeld ? students : perhaps).length)}
  {const cards = $derived(shownCards(finding).filter((each) => !isHeld || each.students.length > 0))}
  {const card = $derived(cards[0])}
  {const question = $derived(workspace.questions.get(card.question))}
  {const questions = $derived(questionsUnder(cards))}
  {const colour = $derived(cardColour({ verdict: finding.verdict, colour: card.colour }))}
  {const unlisted = $derived(questions - questionsUnder(cards.slice(0, MOST_QUESTIONS)))}
  {const asked = $derived(answeredAny(workspace, finding))}
  {const quotes = $derived(question?.kind === 'written' ? quotesUnder(card.name, workspace, card) : [])}
  <li class={['card stack', { suggested: !isHeld }]} style:--quote-colour={colour}>
    <p class="muted">
      {isHeld ? '' : 'Perhaps'} <strong>{formatNumber(count)}</strong> of {plural(asked, 'student')}{isHeld
        ? perhapsMore(perhaps)
        : ''}
    </p>
    <Meter share={count / asked} {colour} />
    <PeriodCounts held={students} suggested={perhaps} />
    <p class="small muted clamp" title={question?.text}>
      {questions > 1 ? `Under ${plural(questions, 'question')}` : question && questionLabel(question)}
    </p>
    {#if isMixed}<p><span class="badge wrong">Wrong idea</span></p>{/if}
    <h3 dir="auto">{card.name}</h3>
    <CardOptions {card} />
    {#if sourceLabel(card)}<p><span class="badge">{sourceLabel(card)}</span></p>{/if}
    {#each quotes.slice(0, 2) as text (text)}
      <Quote {text} words={card.tellingWords} lines={3} />
    {/each}
    <div class="stack foot">
      {#each cards.slice(0, MOST_QUESTIONS) as each (keyOf(each.question, each.key))}
        {const under = $derived(workspace.questions.get(each.question))}
        <div class="row">
          {#if each.verdict === 'unknown'}<VerdictButtons card={each} />{/if}
          {#if each.verdict === 'wrong'}<StarterLink subject={each} />{/if}
          <a class="small" href={workspace.link('question', each.question, each.key)} title={under?.text}>
            See {cards.length > 1 && under
              ? `${shownOn(each).length} under ${questionNumber(under)}`
              : `all ${shownOn(each).length}`}
          </a>
        </div>
      {/each}
      {#if unlisted > 0}
        <a class="small" href={workspace.link('across')}>
          Also under {plural(unlisted, 'other question')}
        </a>
      {/if}
    </div>
  </li>
{/snippet}

<ol class="plain columns" {@attach holdings.steady.hold}>
  {#each findings.slice(0, shown) as finding (finding.key)}
    {#if isMissedPoint(finding)}<MissedCard missed={finding} />{:else}{@render idea(finding)}{/if}
  {/each}
</ol>
<ShowMore total={findings.length} step={6} bind:shown />

<style>
  ol {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  ol > :global(li) {
    --gap: var(--space-2);
    padding-block: var(--space-3);
  }
  ol :global(li > p > strong) {
    color: var(--text);
    font-size: var(--text-title);
    line-height: 1;
  }
  ol :global(li > h3) {
    font-size: var(--text-large);
  }
  ol :global(li > .foot) {
    --gap: var(--space-1);
    margin-top: auto;
    padding-top: var(--space-1);
  }
  a {
    padding-block: 3px;
  }
  @media (width < 48rem) {
    ol {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
