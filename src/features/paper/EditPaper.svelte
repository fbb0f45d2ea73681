<script lang="ts">
  import { decided, partsOf, MARKS, pointsOf, QUESTION_EDITS } from '../../core/gradebook';
  import { listedIn } from '../../formats/paper/list';
  import type { TitledPaper } from '../../services/paper/save';
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Page from '../../ui/Page.svelte';
  import { readers } from '../../workers/clients';
  import MergedAndRemoved from '../shared/arrange/MergedAndRemoved.svelte';
  import { Draft } from './form/draft.svelte';
  import PaperForm from './form/PaperForm.svelte';
  import StudentFields from './form/StudentFields.svelte';

  const workspace = getWorkspace();
  // The quiz as the form began with it, so that a change made in another tab meanwhile is not overwritten.
  const { assessment, reading, decisions } = workspace;
  const marked = new Set(Array.from(decided(decisions, MARKS).keys(), (key) => partsOf(key)[0]));
  const filed = new Map(reading.gradebook.questions.map((question) => [question.id, question]));

  const draft = new Draft(assessment.date);
  draft.title = assessment.title;
  draft.system = reading.source.system;
  draft.known = listedIn(reading);
  draft.questions = reading.gradebook.questions.map(({ id, text, max }) => {
    const edited = decided(decisions, QUESTION_EDITS).get(id)?.max;
    const settled = marked.has(id) || edited !== undefined || pointsOf(workspace.questions.get(id) ?? {}).length > 0;
    return { id, text: text === id ? '' : text, max: edited ?? max, settled };
  });
  const typed = (): string => JSON.stringify([draft.title, draft.day, draft.known, draft.pasted, draft.questions]);
  const atFirst = typed();

  async function save(quiz: TitledPaper): Promise<void> {
    const questions = quiz.questions.map((question, at) =>
      draft.questions[at].settled ? { ...question, max: filed.get(question.id ?? '')?.max ?? question.max } : question,
    );
    await readers.run((api) => api.changePaper(assessment, { ...quiz, questions }));
    navigate(workspace.link('papers'));
  }
</script>

<div class="narrow">
  <Page
    title="Change the quiz"
    lead="Add a student or a question, or correct a name or a wording. Every tick and mark stays."
  >
    <MergedAndRemoved />
    <PaperForm
      {draft}
      changed={typed() !== atFirst}
      confirm="Save"
      hint="Remove a question under Questions, and a student under Students. Once a question is marked or has points, change what it is out of under Marking."
      onsave={save}
    >
      {#snippet students()}<StudentFields {draft} mending />{/snippet}
      {#snippet cancel()}<a class="button" href={workspace.link('papers')}>Cancel</a>{/snippet}
    </PaperForm>
  </Page>
</div>

<style>
  .narrow {
    max-width: 50rem;
  }
</style>
