<!-- The Overview's card: the weakest named topics or, until there are any, the hardest questions. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getWorkspace } from '../../app/workspace.svelte';
  import { topicsOf } from '../../core/topics/labels';
  import { masteryOf, weakestFirst } from '../../core/topics/mastery';
  import { percent, plural } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import { questionLabel } from '../groups/labels';
  import { findingTopics } from './found.svelte';

  /** Groups are looked for only once the page has settled, and only in a class small enough for that to be quick. */
  const SETTLED_MS = 800;
  const MOST_ANSWERS = 50_000;

  const workspace = getWorkspace();
  const { gradebook, decisions, assessments } = $derived(workspace);
  const topics = $derived(
    masteryOf([{ gradebook, topics: topicsOf(gradebook, decisions) }]).filter(({ overall }) => overall),
  );
  const hardest = $derived.by(() => {
    const alone = gradebook.questions.map((question) => ({
      key: question.id,
      name: questionLabel(question),
      questions: [question.id],
    }));
    return masteryOf([{ gradebook, topics: alone }]).filter(({ overall }) => overall && overall.share < 1);
  });
  const named = $derived(topics.length > 0);
  const shown = $derived(weakestFirst(named ? topics : hardest).slice(0, 3));

  let settled = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLED_MS);
    return () => clearTimeout(timer);
  });
  const job = findingTopics(
    workspace,
    () => settled && !named && shown.length > 0 && gradebook.answers.length * assessments.length <= MOST_ANSWERS,
  );
  const groups = $derived(job.result?.groups.length ?? 0);
</script>

{#if shown.length > 0}
  <section class="card stack" aria-labelledby="weakest-topics">
    <h2 id="weakest-topics">{named ? 'Weakest topics' : 'Hardest questions'}</h2>
    <ol class="plain stack">
      {#each shown as { key, name, overall } (key)}
        <li>
          <a class="clamp" href={named ? workspace.link('topics', 'mastery') : workspace.link('question', key)}>
            {name}
          </a>
          <span class="number">{percent(overall?.share)}</span>
          <div><Meter share={overall?.share ?? 0} /></div>
        </li>
      {/each}
    </ol>
    <p class="small muted">
      The class’s share of the marks.
      {#if named}
        <a href={workspace.link('topics', 'mastery')}>See every topic and student</a>.
      {:else if groups > 1}
        The questions fall into {plural(groups, 'group')}: <a href={workspace.link('topics')}>name them</a> to see the weakest
        topics.
      {:else}
        <a href={workspace.link('topics')}>Put the questions under topics</a> to see the weakest topics.
      {/if}
    </p>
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
