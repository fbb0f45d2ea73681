<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import StackedBars from '../../charts/StackedBars.svelte';
  import type { Question, Tally } from '../../core/gradebook';
  import { plural } from '../../ui/format';
  import { questionLabel } from '../shared/labels';
  import { OUTCOMES } from '../shared/outcomes';

  const { tallies }: { tallies: { question: Question; counts: Tally }[] } = $props();
  const workspace = getWorkspace();
  const MOST = 10;

  const missed = ({ wrong, partly }: Tally): number => wrong + partly;
  const ranked = $derived(tallies.toSorted((a, b) => missed(b.counts) - missed(a.counts)));
  const lost = $derived(missed(ranked[0].counts));
  const title = $derived(
    lost > 0 ? `${plural(lost, 'student')} lost marks on the hardest question` : 'No marked answer has lost marks',
  );
</script>

<StackedBars
  {title}
  note={tallies.length > MOST ? `The first ${MOST} of ${tallies.length} questions; the table has them all.` : undefined}
  barTitle="Question"
  series={OUTCOMES}
  most={MOST}
  bars={ranked.map(({ question, counts }) => ({
    label: questionLabel(question),
    counts: OUTCOMES.map(({ outcome }) => counts[outcome]),
    href: workspace.link('question', question.id),
  }))}
/>
