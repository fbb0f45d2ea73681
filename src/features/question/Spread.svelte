<!-- How many took each option of a choice question, or got each mark. -->
<script lang="ts">
  import { groups } from 'd3';
  import { getWorkspace } from '../../state/workspace.svelte';
  import StackedBars from '../../charts/StackedBars.svelte';
  import { tally, wordsOf, type Answer, type Question } from '../../core/gradebook';
  import { shorten } from '../../ui/format';
  import { markLabel } from '../shared/labels';
  import { OUTCOMES } from '../shared/outcomes';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const byMark = $derived(question.kind === 'marks');
  const answers = $derived(workspace.shown.answersTo(question.id));

  const none = $derived(question.stem ? 'No choice or no reason' : 'No answer');
  // A blank reason has no choice, so an explanation's counts fall short of its choice's own.
  const subject = $derived(byMark ? 'mark' : question.stem ? 'choice with a reason' : 'choice');
  const labelOf = (answer: Answer): string =>
    byMark ? markLabel(answer, question) : (question.kind === 'choice' ? wordsOf(answer) : answer.choice) || none;
  const largestFirst = $derived(groups(answers, labelOf).sort(([, a], [, b]) => b.length - a.length));
  const bars = $derived(
    (byMark ? largestFirst.toSorted(([, [a]], [, [b]]) => (b.score ?? -1e9) - (a.score ?? -1e9)) : largestFirst).map(
      ([label, alike]) => {
        const counts = tally(alike, question);
        return { label, counts: OUTCOMES.map(({ outcome }) => counts[outcome]) };
      },
    ),
  );
</script>

{#if answers.length > 0}
  {const [commonest, alike] = $derived(largestFirst[0])}
  <StackedBars
    title="The commonest {subject} is ‘{shorten(commonest, 40)}’: {alike.length} of {answers.length}"
    barTitle={byMark ? 'Mark' : 'Option'}
    series={OUTCOMES}
    {bars}
  />
{:else}
  <p class="muted">Nobody has answered this question.</p>
{/if}
