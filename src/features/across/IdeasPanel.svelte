<!-- The named ideas, the wording that recurs, and who and what they go with. Everything here is a count. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { answerKey, decided, DISMISSED_PATTERNS } from '../../core/gradebook';
  import { sharedFindings, suggestedAnswers, turnedDown, type Finding } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import IdeaTrends from './IdeaTrends.svelte';
  import { countColumn, type Grid } from './grids';
  import NothingRecurs from './NothingRecurs.svelte';
  import { patternFinders } from '../../workers/clients';
  import { inParts } from '../../workers/parts';
  import Suggestions from '../shared/Suggestions.svelte';
  import PatternCard from './PatternCard.svelte';
  import PatternList from './PatternList.svelte';
  import PatternMap from './PatternMap.svelte';
  import { namedIn, openPatterns } from './patterns';
  import UnnamedCard from './UnnamedCard.svelte';

  const workspace = getWorkspace();
  const holdings = getHoldings();
  const editor = new Editor();
  const job = new Job(
    () => workspace.gradebook,
    (gradebook, controls) => patternFinders.run((api) => api.recurringPatterns(...inParts(gradebook)), controls),
    { queue: true },
  );

  const ideas = $derived(holdings.findings.filter(({ idea }) => idea !== undefined));
  const named = $derived(namedIn(ideas));
  const patterns = $derived(openPatterns(workspace, job.result ?? [], named));
  const recurring = $derived([...named, ...patterns]);

  /** Until the page has this many cards, unnamed wrong ideas fill it up. */
  const ENOUGH = 6;
  const offered = $derived(new Set(ideas.flatMap(({ cards }) => suggestedAnswers(cards).map(answerKey))));
  const isOffered = (finding: Finding): boolean =>
    offered.size > 0 &&
    2 * finding.answers.filter((answer) => offered.has(answerKey(answer))).length > finding.answers.length;
  const isWritten = ({ cards }: Finding): boolean => workspace.questions.get(cards[0].question)?.kind === 'written';
  const toFollow = $derived(
    sharedFindings(holdings.findings, 'wrong')
      .filter((finding) => finding.idea === undefined && isWritten(finding) && !isOffered(finding))
      .slice(0, Math.min(3, Math.max(0, ENOUGH - recurring.length))),
  );
  const mapped = $derived([...recurring, ...toFollow]);
  const dismissed = $derived(decided(workspace.decisions, DISMISSED_PATTERNS).size + turnedDown(workspace).length);

  function studentsTitle(_: string, { cells }: Grid): string {
    const repeating = cells.filter((row) => row.some((cell) => cell && cell.value > 1)).length;
    if (repeating > 0) return `${plural(repeating, 'student')} said the same thing under more than one question`;
    const several = cells.filter((row) => sum(row, (cell) => cell?.value) > 1).length;
    const some = `${plural(cells.length, 'student')} showed at least one of these ideas`;
    return several > 0 ? `${some}, and ${formatNumber(several)} showed several` : some;
  }
</script>

<JobStatus label="Comparing the questions" {job} />
<JobStatus label="Looking for your ideas" job={holdings.suggesting} />
{#if job.result}
  <PatternList title="Ideas that you have named" patterns={ideas}>
    {#snippet card(pattern)}
      <PatternCard {pattern} perhaps={pattern.perhaps}><Suggestions cards={pattern.cards} /></PatternCard>
    {/snippet}
  </PatternList>
  <Later heavy={workspace.isLarge}>
    <PatternList
      title="Words that keep coming back in wrong answers"
      note="Wrong answers to several questions use them, and right answers use them less. Read them: is one idea behind them?"
      {patterns}
    >
      {#snippet card(pattern)}<UnnamedCard {pattern} />{/snippet}
    </PatternList>
    {#if ideas.length + patterns.length === 0}<NothingRecurs />{/if}
    <PatternList
      title="Wrong ideas to follow"
      note="Name one, and Reteach looks for it under the other questions and in later quizzes."
      patterns={toFollow}
    >
      {#snippet card(pattern)}<UnnamedCard {pattern} cards={pattern.cards} />{/snippet}
    </PatternList>

    <PatternMap
      side="student"
      patterns={mapped}
      column={(pattern) => countColumn(pattern, 'student', workspace.shown)}
      title={studentsTitle}
      note="How many of each student’s answers show each idea. Suggestions, and students with none, are left out."
    />
    <PatternMap
      side="question"
      patterns={mapped}
      column={(pattern) => countColumn(pattern, 'question', workspace.shown)}
      title={(first) => `They come out most under ‘${shorten(first, 80)}’`}
      note="How many of each question’s answers show each idea, without suggestions."
    />
    <Later heavy={workspace.isLarge}><IdeaTrends /></Later>
    {#if dismissed > 0}
      <p>
        <button class="quiet small no-print" onclick={() => editor.bringBack()}>
          Bring back {plural(dismissed, 'dismissed suggestion')}
        </button>
      </p>
    {/if}
  </Later>
{/if}
