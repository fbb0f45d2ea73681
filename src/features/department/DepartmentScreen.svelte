<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { extent } from 'd3-array';
  import { listClasses } from '../../db/classes';
  import { Job } from '../../state/job.svelte';
  import { live } from '../../state/live.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { compareNames, formatDate, isoDate, plural } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import OutsidePage from '../../ui/OutsidePage.svelte';
  import Page from '../../ui/Page.svelte';
  import { choices } from './choices.svelte';
  import IdeaTable from './IdeaTable.svelte';
  import { summariser } from './summaries';
  import { headlineOf, rowsOf, tablesOf } from './tables';

  /** Unnamed ideas are listed unasked only while all fit on a page, or there are no others. */
  const ROWS_ON_A_PAGE = 15;

  const stored = live(listClasses);
  const isSample = $derived(stored.current?.every(({ invented }) => invented));
  const offered = $derived(
    stored.current?.filter(({ invented }) => isSample || !invented).sort((a, b) => compareNames(a.name, b.name)),
  );
  const chosen = $derived(offered?.filter(({ id }) => offered.length === 1 || !choices.without.has(id)));

  const job = new Job(() => chosen, summariser());

  const classes = $derived(
    (job.result ?? []).map((each) => ({
      ...each,
      ideas: each.ideas.filter(({ dates }) => isoDate(dates[1]) >= choices.since),
    })),
  );
  const all = $derived(rowsOf(classes));
  const named = $derived(all.filter(({ name }) => name !== undefined));
  const unnamed = $derived(all.length - named.length);
  const withUnnamed = $derived(choices.unnamed ?? (named.length === 0 || all.length <= ROWS_ON_A_PAGE));
  const rows = $derived(withUnnamed ? all : named);
  const tables = $derived(tablesOf(classes, rows));

  const isAllLeftOut = $derived(
    chosen?.length !== offered?.length || job.result?.some(({ ideas }) => ideas.length > 0),
  );
  const dates = $derived.by(() => {
    const listed = new Set(rows.map(({ key }) => key));
    const ends = extent(
      classes.flatMap(({ ideas }) => ideas.flatMap((idea) => (listed.has(idea.key) ? idea.dates : []))),
    );
    return [...new Set(ends.map((date = 0) => formatDate(date)))].join(' to ');
  });
</script>

<OutsidePage title="Department" wide>
  <Page title="Ideas, before and after">
    {#snippet actions()}
      <button class="primary" disabled={rows.length === 0 || job.status !== 'done'} onclick={() => print()}>
        <Printer /> Print
      </button>
    {/snippet}
    {#if offered?.length}
      <div class="row choices no-print">
        {#if offered.length > 1}
          <div class="row choices" role="group" aria-label="Classes">
            {#each offered as { id, name } (id)}
              <label class="row">
                <input
                  type="checkbox"
                  bind:checked={
                    () => !choices.without.has(id), (wanted) => choices.without[wanted ? 'delete' : 'add'](id)
                  }
                />
                {name}
              </label>
            {/each}
          </div>
        {/if}
        <label class="row">Seen since <input type="date" bind:value={choices.since} /></label>
        {#if unnamed > 0}
          <label class="row">
            <input type="checkbox" bind:checked={() => withUnnamed, (wanted) => (choices.unnamed = wanted)} />
            {plural(unnamed, 'idea')} with no name yet
          </label>
        {/if}
      </div>
    {/if}
    <JobStatus {job} label="Reading the classes" />
    {#if rows.length > 0}
      <div>
        <h2>{headlineOf(rows)}</h2>
        <p class="muted small">
          {#if isSample}<span class="badge">Invented data</span>{/if}
          Quizzes of {dates}. “9 → <strong>2</strong> of 26”: of 26 students who answered both times, 9 showed it before (grey
          bar) and 2 in the latest retest (solid bar).
        </p>
      </div>
      {#each tables as table, at (at)}<IdeaTable {...table} />{/each}
      <p class="muted small">
        A range such as 2–5 includes answers still to check (dashed bar); with “?”, none is checked yet. A dash: not
        seen there.
        {#if tables.some(({ columns }) => columns.length > 1)}Once an idea is retested anywhere, “In all” counts only
          those retested.{/if}
        {#if rows.length < all.length}Not listed: {plural(unnamed, 'idea')} with no name yet.{/if}
      </p>
    {:else if job.status === 'done' && isAllLeftOut}
      <EmptyState title="Nothing to show for this choice">Tick more above, or give an earlier date.</EmptyState>
    {:else if job.status === 'done'}
      <EmptyState title="No wrong ideas yet">
        This is a page for your department, with no student’s name or words. Bring a quiz and sort its wrong ideas, or
        mark it by points. Once a later quiz retests them, you will see before and after.
        {#snippet actions()}<a class="button primary" href="#/">Open a quiz</a>{/snippet}
      </EmptyState>
    {/if}
  </Page>
</OutsidePage>

<style>
  .choices {
    --gap: var(--space-2) var(--space-4);
  }
  label {
    flex-wrap: nowrap;
    min-height: 2rem;
  }
  @media print {
    p {
      font-size: 8pt;
    }
  }
</style>
