<!-- Merges the open question with another, pairs it with a choice, or removes it from the quiz. -->
<script lang="ts">
  import { answeredDifferently, fullMarksDiffer, mergeQuestions, type Question } from '../../core/gradebook';
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, plural } from '../../ui/format';
  import Menu from '../../ui/Menu.svelte';
  import { wordsOf } from '../shared/answers';
  import MergeDialog, { type Pair } from '../shared/arrange/MergeDialog.svelte';
  import { namesIn } from '../shared/arrange/names';
  import { removeFromQuiz } from '../shared/arrange/remove';
  import LinkDialog from '../shared/followup/LinkDialog.svelte';
  import { questionNumber } from '../shared/labels';
  import PairDialog from './PairDialog.svelte';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const others = $derived([...workspace.questions.keys()].filter((id) => id !== question.id));
  let merging = $state(false);
  let pairing = $state(false);
  let linking = $state(false);

  const withId = (id: string): Question => workspace.questions.get(id) ?? question;
  const worth = ({ max, worthNothing }: Question): string => formatNumber(worthNothing ? 0 : max);

  function describe(id: string): string {
    const answers = workspace.answersTo(id);
    const [written, marked] = [answers.filter(wordsOf), answers.filter(({ score }) => score !== null)];
    return `${plural(written.length, 'answer')}, ${plural(marked.length, 'mark')}, out of ${worth(withId(id))}`;
  }

  function obstacle({ kept, other }: Pair): string | undefined {
    const [a, b] = [withId(kept), withId(other)];
    if (!fullMarksDiffer(a, b)) return undefined;
    return `One is out of ${worth(a)} and the other out of ${worth(b)}. Give them the same full marks under Marking first.`;
  }

  function merge({ kept, other }: Pair): void {
    workspace.decide('Merge questions', mergeQuestions(workspace.decisions, withId(kept), withId(other)));
    navigate(workspace.link('question', kept));
  }
</script>

<Menu
  label="Merge, pair or remove this question"
  items={[
    { label: 'Merge with another question…', run: () => (merging = true), disabled: others.length === 0 },
    {
      label: 'Link to an earlier idea…',
      run: () => (linking = true),
      disabled: workspace.assessments[0]?.id === workspace.assessment.id,
    },
    { label: 'Pair with a choice…', run: () => (pairing = true), disabled: question.kind !== 'written' },
    {
      label: 'Remove from this quiz',
      run: () => removeFromQuiz(workspace, 'question', question.id),
      disabled: others.length === 0,
    },
  ]}
/>

{#if linking}<LinkDialog {question} onclose={() => (linking = false)} />{/if}
{#if pairing}<PairDialog {question} onclose={() => (pairing = false)} />{/if}
{#if merging}
  <MergeDialog
    title="Merge two questions"
    pick="Which question is the same as {questionNumber(question)}?"
    keep="Keep the wording of"
    id={question.id}
    candidates={others}
    names={namesIn(workspace, 'question')}
    {describe}
    {obstacle}
    onmerge={merge}
    onclose={() => (merging = false)}
  >
    {#snippet outcome({ kept, other })}
      {const { size } = $derived(answeredDifferently(workspace.gradebook, withId(kept), withId(other)))}
      Their answers, marks and ideas come together under one question.
      {#if size > 0}
        <strong>
          {plural(size, 'student')}
          {size === 1 ? 'has' : 'have'} a different answer or mark under each, and only one will count.
        </strong>
        That is the answer to {questionNumber(withId(kept))}, with your own mark before the file’s.
      {/if}
    {/snippet}
  </MergeDialog>
{/if}
