<!-- A point of a mark scheme that students left out. It takes its type sizes from `FindingCards`. -->
<script lang="ts">
  import { exampleOf, RIGHT_COLOUR, type MissedPoint } from '../../core/ideas';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import { seriesColour } from '../../ui/palette';
  import Quote from '../../ui/Quote.svelte';
  import { linkToTicks } from '../shared/answers';
  import AnswersDialog from '../shared/AnswersDialog.svelte';
  import { MISSED_COLOUR } from '../shared/colours';
  import { labelOfQuestion, missedCount } from '../shared/labels';
  import PeriodCounts from '../shared/periods/PeriodCounts.svelte';
  import StarterLink from './StarterLink.svelte';

  const { missed }: { missed: MissedPoint } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const { question, name, students, perhaps, earned, outOf } = $derived(missed);
  const [before, count, after] = $derived(missedCount(missed));
  const example = $derived(exampleOf(workspace, missed, holdings.byQuestion));
  const label = $derived(labelOfQuestion(workspace, question));
  let open = $state<'students' | 'perhaps'>();
</script>

<li class={['card stack', { suggested: students.length === 0 }]} style:--quote-colour={seriesColour(RIGHT_COLOUR)}>
  <p class="muted">{before}<strong>{count}</strong>{after} left out</p>
  <Meter share={(students.length || perhaps.length) / outOf} colour={MISSED_COLOUR} />
  <PeriodCounts held={students} suggested={perhaps} />
  <p class="small muted clamp" title={label}>{label}</p>
  <p><span class="badge accent">Missed point, worth {formatNumber(missed.point.marks)}</span></p>
  <h3 dir="auto">{name}</h3>
  <p class="small muted">
    {#if earned.length > 0}
      {formatNumber(earned.length)} made it{example ? ', as in:' : '.'}
    {:else}
      {students.length === outOf ? 'Nobody made it.' : 'Nobody has it ticked yet.'}
    {/if}
  </p>
  {#if example}<Quote text={example} lines={3} />{/if}
  <div class="row foot no-print">
    <StarterLink subject={missed} />
    {#if students.length > 0}
      <button class="small" onclick={() => (open = 'students')}>See the {formatNumber(students.length)}</button>
    {/if}
    {#if perhaps.length > 0}
      <button class="small suggested" onclick={() => (open = 'perhaps')}>
        See {formatNumber(perhaps.length)} not yet ticked
      </button>
    {/if}
  </div>
  {#if open}
    <AnswersDialog
      title="{open === 'students' ? 'Left out' : 'Perhaps left out'}: {name}"
      note={open === 'students'
        ? 'You left this point unticked, or their mark leaves no room for it. It goes on their slips.'
        : 'Nobody has decided this point for these answers. It goes on no slip until you have.'}
      answers={workspace.answersOf(question, missed[open])}
      words={[]}
      onclose={() => (open = undefined)}
    >
      {#snippet actions()}
        {#if open === 'perhaps'}<a class="button primary" href={linkToTicks(workspace, question)}>
            Mark by points
          </a>{/if}
      {/snippet}
    </AnswersDialog>
  {/if}
</li>
