<script lang="ts">
  import { listStamp, type ListedScheme } from '../../db/bank/list';
  import { deleteScheme } from '../../db/bank/own';
  import { Job } from '../../state/job.svelte';
  import { live } from '../../state/live.svelte';
  import { reportProblem } from '../../state/problems';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatNumber, plural, shorten } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import OutsidePage from '../../ui/OutsidePage.svelte';
  import Page from '../../ui/Page.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { termWorkers } from '../../workers/clients';
  import SchemeCard from './SchemeCard.svelte';
  import SchemeDialog from './SchemeDialog.svelte';
  import { searched } from '../shared/bank/search';

  const STEP = 30;
  const stamp = live(listStamp);
  const job = new Job(
    () => stamp.current,
    (_, controls) => termWorkers.run((api) => api.listSchemes(), controls),
    { queue: true },
  );
  let search = $state('');
  const found = $derived(searched(job.result ?? [], search));
  let shown = $derived.by(() => {
    void search;
    return STEP;
  });
  let editing = $state.raw<ListedScheme>();
  let deleting = $state.raw<ListedScheme>();
</script>

<OutsidePage title="Bank">
  <Page
    title="Bank"
    lead="What you have decided about each question, ready for the next class that gets it. Editing or deleting here changes what future quizzes get, and no quiz that you already have."
  >
    <JobStatus {job} label="Opening the bank" />
    {#if job.result?.length === 0}
      <EmptyState title="The bank is empty">
        It fills as you work. Give a question a model answer, name or judge its ideas, or mark its answers, and the next
        class that gets that question starts from there. The sample class adds nothing.
        {#snippet actions()}<a class="button primary" href="#/">Open a quiz</a>{/snippet}
      </EmptyState>
    {:else if job.result}
      <div class="row">
        <input
          type="search"
          aria-label="Search the bank"
          placeholder="Search questions, ideas and quizzes"
          bind:value={search}
        />
        <p class="muted" role="status">
          {search.trim() ? `${formatNumber(found.length)} of ` : ''}{plural(job.result.length, 'question')}
        </p>
      </div>
      {#each found.slice(0, shown) as scheme (scheme.lineage)}
        <SchemeCard {scheme} onedit={() => (editing = scheme)} ondelete={() => (deleting = scheme)} />
      {:else}
        <EmptyState title="Nothing matches">Try fewer words, or the name of a quiz or a class.</EmptyState>
      {/each}
      <ShowMore bind:shown total={found.length} step={STEP} />
    {/if}
  </Page>
</OutsidePage>

{#if editing}<SchemeDialog scheme={editing} onclose={() => (editing = undefined)} />{/if}
{#if deleting}
  {const { lineage, text, hasKeptAnswers } = $derived(deleting)}
  <ConfirmDialog
    title="Delete ‘{shorten(text, 80)}’?"
    confirm="Delete from the bank"
    onconfirm={() => deleteScheme(lineage).catch(reportProblem)}
    onclose={() => (deleting = undefined)}
  >
    Future quizzes will not get it{hasKeptAnswers ? ', and its nameless examples are removed' : ''}. The quizzes that
    have it keep their own copy, and changing it in one of them puts that copy in the bank again.
  </ConfirmDialog>
{/if}

<style>
  input {
    flex: 1 1 14rem;
  }
</style>
