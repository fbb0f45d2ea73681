<!-- The Overview's card: the weakest topics and unnamed groups, ranked together; failing those, what would help. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { arrangeTopics, labelsOf } from '../../core/topics';
  import { percent } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import { findingTopics } from '../../state/topics.svelte';
  import { weakestParts } from './weakest';

  /** Groups are looked for only once the page has settled, and only in a class small enough for that to be quick. */
  const SETTLED_MS = 500;
  const MOST_ANSWERS = 50_000;

  const workspace = getWorkspace();
  const { gradebook, decisions, assessments } = $derived(workspace);
  const marked = $derived(gradebook.answers.some(({ score }) => score !== null));
  const labels = $derived(labelsOf(decisions));
  const unlabelled = $derived(gradebook.questions.some(({ id }) => !labels.has(id)));

  let settled = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLED_MS);
    return () => clearTimeout(timer);
  });
  const small = $derived(gradebook.answers.length * assessments.length <= MOST_ANSWERS);
  const search = findingTopics(workspace, { wanted: () => small && marked && unlabelled, due: () => settled });

  const arrangement = $derived(arrangeTopics(gradebook, decisions, search.found));
  const rows = $derived(weakestParts(workspace.shown.gradebook, arrangement));
  const named = $derived(
    new Set(arrangement.cards.filter(({ standing }) => standing === 'named').map(({ key }) => key)),
  );
  const [naming, mastery] = $derived([workspace.link('topics'), workspace.link('topics', 'mastery')]);
</script>

{#if rows.length > 0}
  <section
    class={['card stack', { suggested: named.size === 0 }]}
    aria-labelledby="weakest-topics"
    onpointerenter={search.hold}
    onpointerleave={search.release}
    onfocusin={search.hold}
    onfocusout={search.release}
  >
    <h2 id="weakest-topics">{named.size > 0 ? 'Weakest topics' : 'Weakest groups of questions'}</h2>
    <ol class="plain stack">
      {#each rows as { key, name, overall } (key)}
        <li>
          <a class="clamp" href={named.has(key) ? mastery : naming}>{name}</a>
          <span class="number">{percent(overall?.share)}</span>
          <div><Meter share={overall?.share ?? 0} /></div>
        </li>
      {/each}
    </ol>
    <p class="small muted">
      {workspace.period?.name ?? 'The class'}’s share of the marks.
      {#if rows.every(({ key }) => named.has(key))}
        <a href={mastery}>See every topic and student</a>.
      {:else}
        <a href={naming}>Name the topics</a>.
      {/if}
    </p>
  </section>
{:else if marked && gradebook.questions.length > 1}
  <p class="card muted"><a href={naming}>Put the questions under topics</a> to see which topic is weakest.</p>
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
