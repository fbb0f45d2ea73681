<!-- The misconception model's own patterns, and its estimates of who is prone to what. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { getHoldings } from '../../state/holdings.svelte';
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { writtenPart } from '../../core/ideas';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { percent, shorten } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import { findBroadPatterns } from './broad';
  import { chanceColumn, type Grid } from './grids';
  import NothingRecurs from './NothingRecurs.svelte';
  import { obstacleIn } from './obstacle';
  import { namedIn, openPatterns } from './patterns';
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

  let showMaps = $state(false);
  const clear = $derived(openPatterns(workspace, job.result?.clear ?? [], named));
  const chances = $derived(job.result?.chances);
  const estimated = $derived([...named, ...clear].filter(({ key }) => chances?.has(key)));
  /** Where no pattern stands out the chances are mostly noise, so the maps wait until they are asked for. */
  const mapped = $derived(clear.length > 0 || showMaps ? estimated : []);

  function studentsTitle(_: string, { cells }: Grid): string {
    const [lowest, highest] = extent(cells.flat(), (cell) => cell?.value);
    return `From student to student, the chances run from ${percent(lowest)} to ${percent(highest)}`;
  }
</script>

{#snippet mapsToggle()}
  <button aria-pressed={showMaps} onclick={() => (showMaps = !showMaps)}>Show the heat maps</button>
{/snippet}

{#if blocked}
  <NothingRecurs />
{:else}
  <JobStatus label="Looking for broad patterns" {job} />
  {#if job.result}
    <Later heavy={workspace.isLarge}>
      <PatternList
        title="Wrong answers that go wrong in the same way"
        note="Whatever the question, these differ from its right answers in a similar way, and share the marked words."
        patterns={clear}
      >
        {#snippet card(pattern)}<UnnamedCard {pattern} />{/snippet}
      </PatternList>
      {#if clear.length === 0}
        <EmptyState title="No broad pattern stands out" actions={estimated.length > 0 ? mapsToggle : undefined}>
          Reteach compared the wrong answers with the right ones, across all the questions. None went wrong in a way
          that is alike enough to call an idea.
        </EmptyState>
      {/if}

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
