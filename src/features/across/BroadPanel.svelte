<!-- The misconception model's own patterns, and its estimates of who is prone to what. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { getHoldings } from '../../state/holdings.svelte';
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { writtenPart } from '../../core/ideas';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { percent, plural, shorten } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import { findBroadPatterns } from './broad';
  import { chanceColumn, type Grid } from './grids';
  import NothingRecurs from './NothingRecurs.svelte';
  import { obstacleIn } from './obstacle';
  import { namedIn, openPatterns } from './patterns';
  import PatternCard from './PatternCard.svelte';
  import PatternList from './PatternList.svelte';
  import PatternMap from './PatternMap.svelte';
  import UnnamedCard from './UnnamedCard.svelte';

  const workspace = getWorkspace();

  const holdings = getHoldings();
  const named = $derived(namedIn(holdings.findings));
  const written = $derived(writtenPart(workspace.gradebook));
  const blocked = $derived(obstacleIn(written) !== undefined);
  const job = new Job(
    () => (blocked || !holdings.settled ? undefined : { written, holdings: holdings.whole }),
    (input, controls) => findBroadPatterns(workspace, input, controls),
  );

  let showMixed = $state(false);
  const clear = $derived(openPatterns(workspace, job.result?.clear ?? [], named));
  const mixed = $derived(openPatterns(workspace, job.result?.mixed ?? [], named));
  const chances = $derived(job.result?.chances);
  const estimated = $derived([...named, ...clear, ...(showMixed ? mixed : [])].filter(({ key }) => chances?.has(key)));
  /** Where no pattern stands out the chances are mostly noise, so the maps wait until they are asked for. */
  const mapped = $derived(clear.length > 0 || showMixed ? estimated : []);

  function studentsTitle(_: string, { cells }: Grid): string {
    const [lowest, highest] = extent(cells.flat(), (cell) => cell?.value);
    return `From student to student, the chances run from ${percent(lowest)} to ${percent(highest)}`;
  }
</script>

{#snippet mixedToggle()}
  <button aria-pressed={showMixed} onclick={() => (showMixed = !showMixed)}>
    {#if mixed.length === 0}
      Show the heat maps
    {:else}
      Show {plural(mixed.length, 'mixed pile')}{clear.length === 0 ? ' and the heat maps' : ''}
    {/if}
  </button>
{/snippet}

{#if blocked}
  <NothingRecurs />
{:else}
  <JobStatus label="Looking for broad patterns" {job} />
  {#if job.result}
    <Later heavy={workspace.isLarge}>
      <PatternList
        title="Wrong answers that stray in the same way"
        note="Whatever the question, these differ from its right answers in a like way, and share the marked words."
        patterns={clear}
      >
        {#snippet card(pattern)}<UnnamedCard {pattern} />{/snippet}
      </PatternList>
      {#if clear.length === 0}
        <EmptyState
          title="No broad pattern stands out"
          actions={mixed.length + estimated.length > 0 ? mixedToggle : undefined}
        >
          Reteach sorted the wrong answers by how they differ from the right ones, whatever the question. No pile had
          enough in common to call it an idea.
        </EmptyState>
      {:else if mixed.length > 0}
        <p>{@render mixedToggle()}</p>
      {/if}
      <PatternList
        title="Mixed piles"
        note="These are not findings: their answers may share no more than their length or their style."
        patterns={showMixed ? mixed : []}
      >
        {#snippet card(pattern)}<PatternCard {pattern} suggested />{/snippet}
      </PatternList>

      <PatternMap
        side="student"
        patterns={mapped}
        column={({ key }) => chanceColumn(chances?.get(key)?.students)}
        title={studentsTitle}
        note="The estimated chance that one of the student’s answers shows it. With few answers, the estimate is rough."
      />
      <PatternMap
        side="question"
        patterns={mapped}
        column={({ key }) => chanceColumn(chances?.get(key)?.questions)}
        title={(first) => `‘${shorten(first, 80)}’ draws them out most`}
        note="The estimated chance that an answer to the question shows it{workspace.period
          ? ', over all periods'
          : ''}."
      />
    </Later>
  {/if}
{/if}
