<!-- One student over the term: marks beside the class's, mastery by topic, and the named ideas that they showed. -->
<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import HeatMap from '../../charts/HeatMap.svelte';
  import { percent } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import { historyJob, trendsJob } from '../../state/term.svelte';
  import { isFollowed } from '../../core/followup';
  import { ideaLabel, outcomeLabel } from '../shared/followup/words';

  const { student }: { student: string } = $props();
  const workspace = getWorkspace();
  const history = historyJob(workspace, () => student);
  const term = trendsJob(workspace);

  const quizzes = $derived(history.result?.quizzes.filter(({ share }) => share !== null) ?? []);
  const topics = $derived(new Map(quizzes.flatMap((quiz) => quiz.topics.map(({ topic, name }) => [topic, name]))));
  const title = $derived(
    quizzes.length > 1
      ? `From ${percent(quizzes[0].share)} to ${percent(quizzes[quizzes.length - 1].share)} of the marks over ${quizzes.length} quizzes`
      : `${percent(quizzes[0]?.share)} of the marks, against the class’s ${percent(quizzes[0]?.classShare)}`,
  );
  const isThem = ({ id }: { id: string }): boolean => id === student;
  const ideas = $derived(
    (term.result ?? []).filter(isFollowed).flatMap((trend) => {
      const seen = trend.sightings.flatMap(({ assessment: { id, title }, held, suggested }) => {
        if (held.some(isThem)) return `in ${title}`;
        if (suggested.some(isThem)) return `perhaps in ${title}`;
        const later = trend.followUps.find(({ assessment }) => assessment.id === id);
        const { outcome } = later?.students.find((each) => isThem(each.student)) ?? {};
        return outcome ? `${outcomeLabel(outcome, trend).toLowerCase()} in ${title}` : [];
      });
      return seen.length > 0 ? { key: trend.key, name: ideaLabel(trend), seen } : [];
    }),
  );
</script>

<JobStatus job={history} label="Reading the term" />
<JobStatus job={term} label="Following the ideas through the term" />
{#if quizzes.length > 1 || topics.size > 0 || ideas.length > 0}
  <section class="card stack" aria-label="Over the term" aria-busy={history.result?.student !== student}>
    {#if quizzes.length > 0}
      <HeatMap
        {title}
        note={topics.size > 0 ? undefined : 'Name some topics, and each gets a row here.'}
        rowTitle="Share of marks"
        rows={['All questions', ...topics.values(), 'The class']}
        columns={quizzes.map((quiz) => quiz.title)}
        values={[
          quizzes.map(({ share }) => share),
          ...[...topics.keys()].map((key) =>
            quizzes.map((quiz) => quiz.topics.find(({ topic }) => topic === key)?.share ?? null),
          ),
          quizzes.map(({ classShare }) => classShare),
        ]}
      />
    {/if}
    {#each ideas as { key, name, seen } (key)}
      <p><strong>{name}</strong> <span class="muted">{seen.join('; ')}</span></p>
    {/each}
  </section>
{/if}

<style>
  [aria-busy='true'] {
    visibility: hidden;
  }
</style>
