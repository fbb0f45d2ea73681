<script lang="ts">
  import { set, UNCOUNTED, unset } from '../../../core/gradebook';
  import { countedQuestions } from '../../../formats/export/grades';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber, plural } from '../../../ui/format';
  import QuestionPicker from '../scorers/QuestionPicker.svelte';

  const workspace = getWorkspace();
  const questions = $derived(workspace.gradebook.questions.filter(({ worthNothing }) => !worthNothing));
  const chosen = $derived(countedQuestions(workspace.gradebook, workspace.decisions).map(({ id }) => id));
  const ofAll = $derived(chosen.length < questions.length ? `${formatNumber(chosen.length)} of ` : '');

  function choose(ids: string[]): void {
    const [before, after] = [new Set(chosen), new Set(ids)];
    const changed = questions.filter(({ id }) => before.has(id) !== after.has(id));
    workspace.decide(
      'Choose the questions that count',
      changed.map(({ id }) => (after.has(id) ? unset(UNCOUNTED, id) : set(UNCOUNTED, id, true))),
    );
  }
</script>

<details>
  <summary>Counting {ofAll}{plural(questions.length, 'question')}</summary>
  <QuestionPicker
    legend="Questions that count"
    {questions}
    bind:chosen={() => chosen, choose}
    detail={({ max, maxIsGuess }) => plural(max, 'mark') + (maxIsGuess ? ', at a guess' : '')}
  />
</details>
