<script lang="ts">
  import StackedBars from '../../charts/StackedBars.svelte';
  import { countsOf, presentOf, type Trend } from '../../core/followup';
  import { decided, RETAUGHT, set, unset } from '../../core/gradebook';
  import { linkTo } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { seriesColour } from '../../ui/palette';
  import Outcomes from '../shared/followup/Outcomes.svelte';
  import { ideaLabel, trendTitle } from '../shared/followup/words';

  const { trend }: { trend: Trend } = $props();
  const workspace = getWorkspace();
  const { idea, sightings, followUps } = $derived(trend);
  const name = $derived(ideaLabel(trend));

  const LATEST = 12;
  const latest = $derived(presentOf(followUps));
  /** The bars count the periods that the figures for before and after leave out. */
  const waiting = $derived.by(() => {
    const compared = new Set([latest?.answeredBefore ?? [], latest?.answered ?? []].flat().map(({ id }) => id));
    return new Set(sightings.flatMap(({ held }) => held.flatMap(({ id }) => (compared.has(id) ? [] : id)))).size;
  });
  const bars = $derived(
    sightings.map(({ assessment: { id, title }, held, suggested }) => {
      const followUp = followUps.find(({ assessment }) => assessment.id === id);
      const isNone = followUp && held.length === 0 && countsOf(followUp).open === 0;
      return {
        label: isNone ? `${title} (none)` : title,
        counts: [held.length, suggested.length],
        href: linkTo(id, 'overview'),
      };
    }),
  );
  const note = $derived(
    [
      bars.length > LATEST && `The latest ${LATEST} of ${bars.length} quizzes; the table has them all.`,
      followUps.some(({ since }) => since.length > 1) && '‘Before’ counts several quizzes together, each student once.',
    ]
      .filter(Boolean)
      .join(' '),
  );
  const series = $derived([
    { label: trend.isPoint ? 'Left it out' : 'Held it', colour: seriesColour(trend.colour ?? 0) },
    { label: 'Perhaps', colour: 'var(--series-none)' },
  ]);
  const retaught = $derived(decided(workspace.decisions, RETAUGHT).get(idea));
  const since = $derived(
    workspace.assessments.slice(workspace.assessments.findIndex(({ id }) => id === sightings[0].assessment.id)),
  );

  function setRetaught(quiz: string): void {
    workspace.decide('Set when it was retaught', [quiz ? set(RETAUGHT, idea, quiz) : unset(RETAUGHT, idea)]);
  }
</script>

<article class="card stack" aria-label="{name}, over the weeks">
  <h3 dir="auto">{name}</h3>
  {#if bars.length > 1}
    <StackedBars title={trendTitle(trend)} {note} barTitle="Quiz" {series} {bars} most={-LATEST} />
  {:else}
    <p>{trendTitle(trend)} in <a href={bars[0].href}>{bars[0].label}</a>.</p>
  {/if}
  {#if latest}
    <p class="small">
      In {#each latest.assessments as { id, title }, at (id)}{at > 0 ? ' and ' : ''}<a href={linkTo(id, 'overview')}>
          {title}
        </a>{/each}:
    </p>
    <Outcomes students={latest.students} isPoint={trend.isPoint} />
    {#if waiting > 0}<p class="small muted">Not retested yet: {plural(waiting, 'other student')}.</p>{/if}
  {:else}
    <p class="small muted">Not retested yet. On a later quiz’s Overview, link a question to it.</p>
  {/if}
  {#if retaught !== undefined || (latest && sightings.length > 2 && !trend.group)}
    <label class="row small muted">
      Retaught after
      <select
        value={since.some(({ id }) => id === retaught) ? retaught : ''}
        onchange={(event) => setRetaught(event.currentTarget.value)}
      >
        <option value="">Each quiz</option>
        {#each since as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    </label>
  {/if}
</article>

<style>
  h3 {
    font-size: var(--text-large);
  }
</style>
