<!-- The students whose right choice hides a wrong reason, under the explanation and under its choice. -->
<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import { wrongReasonsTo } from '../../core/ideas';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { wordsWithChoice } from '../shared/answers';
  import { holderCount } from '../shared/labels';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  let shown = $state(5);

  const found = $derived(
    workspace.gradebook.questions
      .filter(({ id, explains }) => id === question.id || explains === question.id)
      .flatMap((each) => wrongReasonsTo(workspace.shown, holdings.byQuestion, each) ?? []),
  );
</script>

{#each found as { question: id, students, perhaps } (id)}
  <section class="callout caution stack" aria-label="Right choice, wrong reason">
    <h2>Right choice, wrong reason: {holderCount(students, perhaps)}</h2>
    <ul class="plain">
      {#each workspace.answersOf(id, [...students, ...perhaps].slice(0, shown)) as answer, at (answer.student)}
        <li>
          <span class="text" dir="auto">{wordsWithChoice(answer)}</span>
          <span class="small who">
            {workspace.students.get(answer.student)?.name}{at < students.length ? '' : ' (perhaps)'}
          </span>
        </li>
      {/each}
    </ul>
    <ShowMore total={students.length + perhaps.length} step={100} bind:shown />
  </section>
{/each}

<style>
  section {
    --gap: var(--space-1);
  }
  h2 {
    font-size: var(--text-body);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding-block: 2px;
  }
  .text {
    flex: 1;
    min-width: 0;
    color: var(--text);
  }
  .who {
    max-width: 40%;
    text-align: end;
  }
</style>
