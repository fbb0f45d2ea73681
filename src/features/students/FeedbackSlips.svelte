<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { keyOf } from '../../core/gradebook';
  import { slipsOf, slipWording, type Card, type StudentWork } from '../../core/ideas';
  import { gated, type NameGate } from '../../core/privacy';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { linkToTicks } from '../shared/answers';
  import CommentDialog from '../shared/CommentDialog.svelte';
  import HiddenNames from '../shared/HiddenNames.svelte';
  import { perhapsMore, questionNumber } from '../shared/labels';
  import Slip from './Slip.svelte';

  const { work, names, gate }: { work: StudentWork[]; names: Map<string, string>; gate: NameGate } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  // Feedback belongs to an idea under one question, so a shared idea is listed under each.
  const ideas = $derived(
    holdings.findings
      .flatMap(({ verdict, cards }) => (verdict === 'wrong' ? cards : []))
      .filter(({ students }) => students.length > 0)
      .sort((a, b) => b.students.length - a.students.length),
  );
  const written = $derived(ideas.filter(({ feedback }) => feedback).length);

  const missed = $derived(holdings.missed.filter(({ students, perhaps }) => students.length + perhaps.length > 0));
  const undecided = $derived(
    new Set(missed.flatMap(({ question, perhaps }) => perhaps.map((id) => keyOf(question, id)))).size,
  );
  const unworded = $derived(
    missed.filter(({ point, students }) => students.length > 0 && slipWording(point) === undefined),
  );

  let commenting = $state.raw<Card>();
  let ideasShown = $state(8);
  let slipsShown = $state(40);
  let reviewing = $state(false);

  const namesakes = $derived(new Set(work.flatMap(({ student: { id, name } }) => (names.get(id) === name ? [] : id))));
  // A lecture's slips are all worked out only to print them, or to list their hidden words.
  const { content: slips, hidden } = $derived(
    gated(gate, (mask) => slipsOf(workspace, reviewing ? work : work.slice(0, slipsShown), mask, namesakes)),
  );
  const title = $derived(workspace.assessment.title);
</script>

<div class="layout">
  <section class="card stack no-print" aria-labelledby="comments">
    <h2 id="comments">Write once per idea</h2>
    <p class="small muted">
      {#if ideas.length > 0}
        {written} of {plural(ideas.length, 'wrong idea has', 'wrong ideas have')} feedback. It goes on the slip of everyone
        who holds the idea under that question. A suggestion gets it once you accept it.
      {:else}
        No wrong idea is known yet{missed.length > 0 ? '' : ', so the slips hold only marks'}. You can write feedback
        for any group under Questions.
      {/if}
    </p>
    <ul class="plain stack">
      {#each ideas.slice(0, ideasShown) as card (`${card.question} ${card.key}`)}
        {const question = $derived(workspace.questions.get(card.question))}
        <li>
          <span>
            {card.name}
            <span class="small muted">
              ({question && questionNumber(question)}: {card.students.length}{perhapsMore(card.suggested)})
            </span>
          </span>
          <button
            class={['small', card.feedback && 'quiet']}
            aria-label="{card.feedback ? 'Edit' : 'Write'} the feedback on {card.name}"
            onclick={() => (commenting = card)}
          >
            {card.feedback ? 'Edit' : 'Write'}
          </button>
        </li>
      {/each}
    </ul>
    <ShowMore total={ideas.length} step={20} bind:shown={ideasShown} />
    {#if missed.length > 0}
      <h2>Points left out</h2>
      <p class="small muted">
        Each slip lists the points that its student surely left out.
        {#if undecided > 0}
          {plural(undecided, 'answer')} perhaps left out more:
          <a href={linkToTicks(workspace, missed.find(({ perhaps }) => perhaps.length > 0)?.question ?? '')}>
            tick their points
          </a> to be sure.
        {/if}
      </p>
      {#each unworded as { key, name, question } (key)}
        <p class="callout caution small">
          ‘<bdi>{name}</bdi>’ is a student’s wording, so it is on no classmate’s slip.
          <a href={workspace.link('question', question)}>Put it in your own words</a>.
        </p>
      {/each}
    {/if}
  </section>

  <div class="stack slips">
    <div class="no-print">
      <button class="primary" onclick={() => print()}><Printer /> Print {plural(work.length, 'slip')}</button>
    </div>
    <HiddenNames {hidden} bind:open={reviewing} />
    {#each slips.slice(0, slipsShown) as slip (slip.student.id)}
      <Slip {slip} {title} name={names.get(slip.student.id) ?? slip.student.name} />
    {/each}
    <ShowMore total={work.length} step={100} bind:shown={slipsShown} />
  </div>
</div>

{#if commenting}<CommentDialog card={commenting} onclose={() => (commenting = undefined)} />{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: 22rem minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }
  @media (width < 48rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media print {
    .layout,
    .slips {
      display: block;
    }
  }
</style>
