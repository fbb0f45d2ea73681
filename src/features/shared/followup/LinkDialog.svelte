<!-- Says which of the earlier quizzes' ideas a question retests. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { SvelteMap } from 'svelte/reactivity';
  import { linkQuestion, type Trend } from '../../../core/followup';
  import type { Question } from '../../../core/gradebook';
  import { retestsJob } from '../../../state/term.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural, shorten } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import { notify } from '../../../ui/notices.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { questionLabel, questionNumber } from '../labels';
  import { ideaLabel } from './words';

  /** With no `question`, the teacher picks one. */
  const { question: given, onclose }: { question?: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const job = retestsJob(workspace);

  let chosen = $state(workspace.gradebook.questions[0].id);
  const question = $derived(given ?? (workspace.questions.get(chosen) as Question));
  const ticks = new SvelteMap<string, boolean>();
  let shown = $state(12);

  const isLinked = ({ followUps }: Trend): boolean =>
    followUps.some(({ questions }) => questions.some(({ id }) => id === question.id));
  const ideas = $derived(
    sort(
      (job.result?.trends ?? []).flatMap((trend) => {
        const last = trend.sightings.findLast(
          ({ assessment, held }) => assessment.id !== workspace.assessment.id && held.length > 0,
        );
        return last ? { trend, last } : [];
      }),
      ({ trend }) => !isLinked(trend),
      ({ trend }) => !job.result?.offers.some((offer) => offer.key === trend.key && offer.question === question.id),
      ({ last }) => -workspace.assessments.findIndex(({ id }) => id === last.assessment.id),
      ({ last }) => -last.held.length,
    ),
  );
  const changed = $derived(ideas.flatMap(({ trend }) => (ticks.get(trend.key) === !isLinked(trend) ? trend : [])));

  function save(): void {
    const changes = changed.flatMap((trend) =>
      linkQuestion(workspace.decisions, question, trend.followUps.at(0) ?? trend, !isLinked(trend)),
    );
    if (given && changed.some((trend) => !isLinked(trend))) notify('Linked. The Overview shows the follow-up.');
    workspace.decide('Link question', changes);
    onclose();
  }
</script>

<Dialog title="What does {given ? questionNumber(given) : 'this question'} retest?" {onclose} onsubmit={save}>
  {#if !given}
    <label class="field">
      Question
      <select bind:value={chosen} onchange={() => ticks.clear()}>
        {#each workspace.gradebook.questions as each (each.id)}
          <option value={each.id}>{shorten(questionLabel(each), 90)}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if !job.result}
    <JobStatus {job} label="Reading the earlier quizzes" />
  {:else if ideas.length === 0}
    <p class="muted">
      Nobody is known to hold a wrong idea, or to miss a point, in this class’s earlier quizzes. Mark or sort one of
      them first, or accept its suggestions.
    </p>
  {:else}
    <fieldset class="stack">
      <legend class="visually-hidden">Ideas from earlier quizzes</legend>
      {#each ideas.slice(0, shown) as { trend, last } (trend.key)}
        <label>
          <input
            type="checkbox"
            checked={ticks.get(trend.key) ?? isLinked(trend)}
            onchange={(event) => ticks.set(trend.key, event.currentTarget.checked)}
          />
          <span>
            <span dir="auto">{ideaLabel(trend)}</span>
            <span class="small muted clamp" style:--lines="1" title={trend.asked}>
              {plural(last.held.length, 'student')} in {last.assessment.title}: {trend.asked}
            </span>
          </span>
        </label>
      {/each}
      <ShowMore total={ideas.length} step={50} bind:shown />
    </fieldset>
  {/if}
  {#snippet actions()}<button class="primary" disabled={changed.length === 0}>Save</button>{/snippet}
</Dialog>

<style>
  select {
    width: 100%;
  }
  .field {
    grid-template-columns: minmax(0, 1fr);
  }
  fieldset {
    --gap: var(--space-2);
    max-height: 50vh;
    padding: var(--space-1);
    overflow-y: auto;
  }
  fieldset label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  label > span {
    display: grid;
    min-width: 0;
  }
</style>
