<script lang="ts">
  import { mayShowIdeas } from '../../core/gradebook';
  import { routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import { followHoldings } from '../../state/holdings.svelte';
  import MergedAndRemoved from '../shared/arrange/MergedAndRemoved.svelte';
  import KnownQuestions from '../shared/bank/KnownQuestions.svelte';
  import PackActions from '../shared/packs/PackActions.svelte';
  import QuestionStatistics from './QuestionStatistics.svelte';
  import QuestionGroups from './QuestionGroups.svelte';
  import QuestionHeader from './QuestionHeader.svelte';
  import Spread from './Spread.svelte';
  import WrongReasons from './WrongReasons.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  const { questions } = $derived(workspace.gradebook);
  const question = $derived(
    workspace.questions.get(routeParams()[0]) ?? questions.find(({ kind }) => kind === 'written') ?? questions[0],
  );
  const found = $derived(holdings.byQuestion.get(question.id));
</script>

<div class="stack">
  <MergedAndRemoved subjects={['question']} />
  <QuestionHeader {question} />
  <KnownQuestions only={question.id} />
  <Later heavy={workspace.isLarge}><QuestionStatistics questionId={question.id} /></Later>
  <JobStatus job={holdings.grouping} label="Grouping the answers" />
  {#if !mayShowIdeas(question)}
    <p class="callout">
      The file holds only marks for this question. To see what students thought, add an export that has their answers.
    </p>
    <div class="card"><Spread {question} /></div>
  {:else if found}
    <Later heavy={workspace.isLarge}>
      {#key question.id}<WrongReasons {question} /><QuestionGroups {question} {found} />{/key}
    </Later>
  {/if}
  <PackActions {question} />
</div>
