<!-- The Overview's card: the weakest named topics; failing those, groups; failing those, the hardest questions. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getWorkspace } from '../../app/workspace.svelte';
  import { arrangeTopics, type TopicCard } from '../../core/topics/arrange';
  import { topicsOf, type Topic } from '../../core/topics/labels';
  import { masteryOf, weakestFirst, type Mastery } from '../../core/topics/mastery';
  import { percent, shorten } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import { questionLabel } from '../groups/labels';
  import { findingTopics } from './found.svelte';

  /** Groups are looked for only once the page has settled, and only in a class small enough for that to be quick. */
  const SETTLED_MS = 500;
  const MOST_ANSWERS = 50_000;

  const workspace = getWorkspace();
  const { gradebook, decisions, assessments } = $derived(workspace);
  const weakest = (topics: Topic[]): Mastery[] =>
    weakestFirst(masteryOf([{ gradebook, topics }]).filter(({ overall }) => overall)).slice(0, 3);

  const named = $derived(weakest(topicsOf(gradebook, decisions)));
  const hardest = $derived(
    weakest(gradebook.questions.map((one) => ({ key: one.id, name: questionLabel(one), questions: [one.id] }))).filter(
      ({ overall }) => overall?.share !== 1,
    ),
  );

  let settled = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLED_MS);
    return () => clearTimeout(timer);
  });
  const small = $derived(gradebook.answers.length * assessments.length <= MOST_ANSWERS);
  const search = findingTopics(workspace, () => settled && small && named.length === 0 && hardest.length > 0);

  const { job } = $derived(search);

  function describe({ standing, name, words, questions }: TopicCard): string {
    if (standing !== 'unnamed') return `${name}?`;
    if (words.length > 0) return `${name}: ${words.slice(0, 3).join(', ')}`;
    const labels = questions.flatMap((id) => workspace.questions.get(id) ?? []).map(questionLabel);
    return `${name}: ${shorten(labels.join(', '), 60)}`;
  }
  const groups = $derived(
    job.result
      ? weakest(
          arrangeTopics(gradebook, decisions, job.result).cards.map((card) => ({ ...card, name: describe(card) })),
        )
      : [],
  );

  const view = $derived.by(() => {
    const [naming, mastery] = [workspace.link('topics'), workspace.link('topics', 'mastery')];
    if (named.length > 0)
      return { title: 'Weakest topics', rows: named, next: 'See every topic and student', href: mastery };
    if (groups.length > 1)
      return { title: 'Weakest groups of questions', rows: groups, next: 'Name the topics', href: naming };
    return { title: 'Hardest questions', rows: hardest, next: 'Put the questions under topics', href: naming };
  });
</script>

{#if view.rows.length > 0}
  <section class={['card stack', { suggested: view.rows === groups }]} aria-labelledby="weakest-topics">
    <h2 id="weakest-topics">{view.title}</h2>
    <ol class="plain stack">
      {#each view.rows as { key, name, overall } (key)}
        <li>
          <a class="clamp" href={view.rows === hardest ? workspace.link('question', key) : view.href}>{name}</a>
          <span class="number">{percent(overall?.share)}</span>
          <div><Meter share={overall?.share ?? 0} /></div>
        </li>
      {/each}
    </ol>
    <p class="small muted">The class’s share of the marks. <a href={view.href}>{view.next}</a>.</p>
  </section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-3);
    align-items: end;
  }
  li > div {
    grid-column: span 2;
  }
  li > a {
    color: inherit;

    &:not(:hover) {
      text-decoration: none;
    }
  }
</style>
