<script lang="ts" module>
  import { Draft } from './form/draft.svelte';

  // What has been typed outlasts a look at another page.
  const kept: { draft?: Draft } = {};
</script>

<script lang="ts">
  import { listClasses } from '../../db/classes';
  import type { TitledPaper } from '../../services/paper/save';
  import { Job } from '../../state/job.svelte';
  import { live } from '../../state/live.svelte';
  import { linkTo, linkToNewPaper, route } from '../../state/route.svelte';
  import { InputError } from '../../core/errors';
  import { sectionKey } from '../../core/gradebook';
  import type { Listed } from '../../formats/paper/types';
  import { compareNames } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import OutsidePage from '../../ui/OutsidePage.svelte';
  import Page from '../../ui/Page.svelte';
  import { readers } from '../../workers/clients';
  import PaperForm from './form/PaperForm.svelte';
  import StudentFields from './form/StudentFields.svelte';

  const draft = kept.draft && !kept.draft.isEmpty ? kept.draft : (kept.draft = new Draft());

  const byPeriodAndName = (a: Listed, b: Listed): number =>
    compareNames(sectionKey(a.section), sectionKey(b.section)) || compareNames(a.name, b.name);

  const classes = live(listClasses);
  const asked = $derived.by(() => {
    const current = route();
    return current.page === 'paper' ? current.classId : undefined;
  });
  const chosen = $derived(classes.current?.find(({ id }) => id === asked));
  const classId = $derived(chosen?.id ?? '');
  const listing = new Job(
    () => classId,
    async (id, controls) => {
      [draft.known, draft.system] = [[], 'sheet'];
      if (!id) return;
      const { students, system } = await readers.run((api) => api.loadClassList(id), controls);
      if (!controls.signal.aborted) [draft.known, draft.system] = [students.sort(byPeriodAndName), system];
    },
  );

  async function save(quiz: TitledPaper): Promise<void> {
    if (listing.status !== 'done') throw new InputError('The class’s students have not been loaded yet.');
    const target = classId ? { id: classId } : { name: draft.className.trim() || quiz.title };
    const id = await readers.run((api) => api.addPaper(target, quiz));
    kept.draft = undefined;
    location.replace(linkTo(id, 'papers'));
  }
</script>

<OutsidePage title="A quiz on paper">
  <Page
    title="A quiz on paper"
    lead="List the students and the questions. Then go through the pile, and tick what each paper shows."
  >
    <PaperForm
      {draft}
      changed={!draft.isEmpty}
      confirm="Make the quiz"
      hint={chosen?.invented
        ? 'The sample class takes only wordings from the bank, and adds nothing to it.'
        : 'A question may have no wording, but topics and the bank go by it. Mark schemes and wrong ideas come next.'}
      quizzes={chosen?.quizzes}
      onsave={save}
    >
      {#snippet students()}
        <div class="columns">
          {#if classes.current?.length}
            <label class="field">
              Class
              <select value={classId} onchange={(event) => location.replace(linkToNewPaper(event.currentTarget.value))}>
                <option value="">A new class</option>
                {#each classes.current as { id, name } (id)}<option value={id}>{name}</option>{/each}
              </select>
            </label>
          {/if}
          {#if !classId}
            <label class="field">
              Name of the class <input
                dir="auto"
                maxlength="200"
                placeholder="Such as 8B Science"
                bind:value={draft.className}
              />
            </label>
          {/if}
        </div>
        <JobStatus job={listing} label="Listing the class" />
        <StudentFields {draft} />
      {/snippet}
      {#snippet cancel()}
        <a class="button" href="#/" onclick={() => (kept.draft = undefined)}>Cancel</a>
      {/snippet}
    </PaperForm>
  </Page>
</OutsidePage>

<style>
  .columns {
    --column: 18rem;
  }
  select {
    min-width: 0;
  }
</style>
