<script lang="ts">
  import { sort } from 'd3-array';
  import { isFollowed } from '../../core/followup';
  import { getWorkspace } from '../../state/workspace.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import IdeaTrendCard from './IdeaTrendCard.svelte';
  import { trendsJob } from '../../state/term.svelte';

  const workspace = getWorkspace();
  const job = trendsJob(workspace);
  const ideas = $derived(sort(job.result?.filter(isFollowed) ?? [], ({ followUps }) => followUps.length === 0));
  let shown = $state(6);
</script>

<section class="stack" aria-labelledby="over-the-weeks">
  <h2 id="over-the-weeks">Over the weeks{workspace.period ? ', in all periods' : ''}</h2>
  <JobStatus {job} label="Following the ideas through the term" />
  {#if job.result}
    {#if workspace.assessments.length < 2}
      <p class="muted">Add this class’s next quiz, and see here who has moved on.</p>
    {:else if ideas.length === 0}
      <p class="muted">
        Name a wrong idea under <a href={workspace.link('question')}>Questions</a>, or link a later question to it, and
        it is followed here.
      </p>
    {:else}
      <div class="columns">
        {#each ideas.slice(0, shown) as trend (trend.key)}<IdeaTrendCard {trend} />{/each}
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
