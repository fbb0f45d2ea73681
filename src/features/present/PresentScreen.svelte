<script lang="ts">
  import { group } from 'd3-array';
  import { heirOf, sharedFindings, sharedMisses, toReteach, withoutEchoes, type Card } from '../../core/ideas';
  import type { NameGate } from '../../core/privacy';
  import { followHoldings } from '../../state/holdings.svelte';
  import { followNameGate } from '../../state/name-gate.svelte';
  import { navigate, routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural, shorten } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { questionNumber } from '../shared/labels';
  import NoWrongIdeas from '../shared/NoWrongIdeas.svelte';
  import Prepare from './Prepare.svelte';
  import ReteachSheet from './ReteachSheet.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  const gate = followNameGate();
  const wrong = $derived(sharedFindings(withoutEchoes(holdings.findings, workspace.questions), 'wrong'));
  const needs = $derived(toReteach(wrong, sharedMisses(holdings.missed)));
  const asSheet = $derived(routeParams().join() === 'sheet');
  // A slide is about one question, so an idea that several draw out is listed under each where it is wrong.
  const cards = $derived(
    wrong.flatMap((finding) =>
      finding.cards.filter(({ verdict, students }) => verdict === 'wrong' && students.length > 0),
    ),
  );

  // An edit can change a card's key and rank. The screen stays with its students.
  let shown: { address: string; card: Card } | undefined;
  const card = $derived.by(() => {
    const [question, key] = routeParams();
    const address = routeParams().join('/');
    const former = shown?.address === address ? shown.card : undefined;
    const chosen =
      (former && heirOf(former, cards)) ??
      cards.find((each) => each.question === question && each.key === key) ??
      cards.at(0);
    shown = chosen && { address, card: chosen };
    return chosen;
  });

  $effect(() => {
    if (card && routeParams().length > 1)
      history.replaceState(null, '', workspace.link('present', card.question, card.key));
  });

  /** A long list is filled in only once the teacher turns to it. */
  let mostListed = $state(300);
  const listed = $derived(cards.filter((each, rank) => rank < mostListed || each === card));
  const questionsByName = $derived(
    group(
      cards,
      ({ name }) => name,
      ({ question }) => question,
    ),
  );

  function label({ name, question, students }: Card, mask: NameGate): string {
    const asked = workspace.questions.get(question);
    const under = asked && (questionsByName.get(name)?.size ?? 0) > 1 ? ` under ${questionNumber(asked)}` : '';
    return `${shorten(mask(name), 70)} (${plural(students.length, 'student')}${under})`;
  }

  function choose({ question, key }: Card): void {
    navigate(workspace.link('present', question, key));
  }
</script>

<div class="stack">
  <div class="no-print">
    <Page title="Present" lead="Put a wrong idea in front of the class, with no names.">
      <Tabs
        label="Ways to present"
        tabs={[
          { label: 'On the board', href: workspace.link('present'), current: !asSheet },
          { label: 'One-page sheet', href: workspace.link('present', 'sheet'), current: asSheet },
        ]}
      />
    </Page>
  </div>
  <JobStatus job={holdings.grouping} label="Reading the answers" />
  <JobStatus job={gate.job} label="Reading the class list" />
  {#if holdings.ready && asSheet && needs.length > 0}
    {#if gate.current}<ReteachSheet findings={needs} gate={gate.current} />{/if}
  {:else if holdings.ready && !card}
    <NoWrongIdeas />
    {#if needs.length > 0}
      <p class="muted">
        The points that students left out are on the <a href={workspace.link('present', 'sheet')}>one-page sheet</a>.
      </p>
    {/if}
  {:else if card && gate.current}
    <label class="row no-print">
      Wrong idea
      <select
        onfocus={() => (mostListed = Infinity)}
        value={listed.indexOf(card)}
        onchange={(event) => choose(listed[event.currentTarget.selectedIndex])}
      >
        {#each listed as each, index (index)}<option value={index}>{label(each, gate.current)}</option>{/each}
      </select>
    </label>
    <Prepare {card} cards={holdings.byQuestion.get(card.question)?.cards ?? []} gate={gate.current} />
  {/if}
</div>
