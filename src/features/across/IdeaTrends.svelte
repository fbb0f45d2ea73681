<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import IdeaTrendCard from './IdeaTrendCard.svelte';
  import { followTrends } from '../../state/term.svelte';

  const workspace = getWorkspace();
  const term = followTrends();
  let shown = $state(6);
</script>

<section class="stack" aria-labelledby="over-the-weeks">
  <h2 id="over-the-weeks">Over the weeks{workspace.period ? ', in all periods' : ''}</h2>
  <JobStatus job={term.job} label="Following the ideas through the term" />
  {#if term.current}
    {const { trends: ideas, took } = $derived(term.current)}
    {#if ideas.length === 0}
      <p class="muted">
        Name a wrong idea under <a href={workspace.link('question')}>Questions</a>, and Reteach will look for it in this
        class’s later quizzes.
      </p>
    {:else if took.length < 2}
      <p class="muted">Add this class’s next quiz, and see here who has moved on from the ideas that you named.</p>
    {:else}
      <div class="columns">
        {#each ideas.slice(0, shown) as trend (trend.key)}<IdeaTrendCard {trend} {took} />{/each}
      </div>
      <ShowMore total={ideas.length} step={12} bind:shown />
    {/if}
  {/if}
</section>

<style>
  .columns {
    --column: 28rem;
  }
</style>
