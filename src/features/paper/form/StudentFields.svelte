<!-- Who sits the quiz: the class's students, and pasted names as they were understood. -->
<script lang="ts">
  import { bySection, sectionLabel } from '../../../core/gradebook';
  import { handlesOf } from '../../../formats/paper/list';
  import { LONGEST_NAME } from '../../../formats/paper/names';
  import type { Listed } from '../../../formats/paper/types';
  import { Job } from '../../../state/job.svelte';
  import { plural, shorten } from '../../../ui/format';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { readers } from '../../../workers/clients';
  import type { Draft } from './draft.svelte';

  /** With `mending`, the listed students' names can be changed. Without, they can be left out. */
  const { draft, mending = false }: { draft: Draft; mending?: boolean } = $props();

  const STEP = 100;
  const reading = new Job(
    () => (draft.pasted.trim() ? { known: draft.known, text: draft.pasted } : undefined),
    ({ known, text }, controls) => readers.run((api) => api.withPasted(known, text), controls),
    { queue: true },
  );
  const read = $derived(reading.status === 'idle' || reading.status === 'failed' ? undefined : reading.result);
  const periods = $derived([...bySection(draft.known.map((one) => ({ ...one, id: one.student ?? '' }))).values()]);
  const isIn = ({ student }: Listed): boolean => !draft.leftOut.has(student);
  const some = (texts: string[]): string =>
    texts
      .slice(0, 5)
      .map((text) => `‘${shorten(text, 40)}’`)
      .join(', ') + (texts.length > 5 ? '…' : '');
  let [knownShown, addedShown] = $state([STEP, STEP]);
</script>

{#if draft.known.length > 0}
  {#if !mending && periods.length > 1}
    <fieldset class="row">
      <legend class="visually-hidden">Periods</legend>
      {#each periods as members, at (at)}
        <label class="row">
          <input
            type="checkbox"
            checked={members.some(isIn)}
            onchange={(event) => draft.include(members, event.currentTarget.checked)}
          />
          {sectionLabel(members) ?? 'No period'} ({members.length})
        </label>
      {/each}
    </fieldset>
  {/if}
  <details>
    <summary>
      {plural(draft.known.filter(isIn).length, 'student')}: {mending
        ? 'correct a name or period'
        : 'see or leave out some'}
    </summary>
    <ul class="plain listed">
      {#each draft.known.slice(0, knownShown) as one, at (one.student)}
        <li>
          {#if mending}
            <input
              aria-label="Name of student {at + 1}"
              dir="auto"
              maxlength={LONGEST_NAME}
              value={one.name}
              oninput={(event) => draft.mend(one, { name: event.currentTarget.value })}
            />
            <input
              aria-label="Period of student {at + 1}"
              placeholder="Period"
              size="7"
              maxlength={LONGEST_NAME}
              value={one.section ?? ''}
              onchange={(event) => draft.mend(one, { section: event.currentTarget.value.trim() || undefined })}
            />
          {:else}
            <label dir="auto">
              <input
                type="checkbox"
                checked={isIn(one)}
                onchange={(event) => draft.include([one], event.currentTarget.checked)}
              />
              {one.name}
              <span class="small muted">{periods.length > 1 ? one.section : ''} {handlesOf(one).at(0)}</span>
            </label>
          {/if}
        </li>
      {/each}
    </ul>
    <ShowMore bind:shown={knownShown} total={draft.known.length} step={STEP} />
  </details>
{/if}

<div class="columns pasting">
  <label class="field">
    {draft.known.length > 0 ? 'Add students' : 'Names'}
    <textarea
      rows={draft.known.length > 0 ? 2 : 7}
      dir="auto"
      spellcheck="false"
      placeholder="One a line, or columns from a spreadsheet with ids, e-mail addresses or periods"
      bind:value={draft.pasted}></textarea>
  </label>
  <section class="stack understood" aria-label="What was understood">
    {#if reading.status === 'failed'}
      <p class="callout wrong" role="alert">{reading.problem}</p>
    {:else if read}
      {const hasIds = $derived(read.added.some((one) => handlesOf(one).length > 0))}
      {const hasPeriods = $derived(read.added.some(({ section }) => section))}
      <p role="status">{plural(read.added.length, draft.known.length > 0 ? 'new student' : 'student')}</p>
      {#if read.added.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="scrolls" tabindex="0" role="group" aria-label="Students">
          <table>
            <thead>
              <tr>
                <th>Name</th>
                {#if hasIds}<th>Id or e-mail</th>{/if}
                {#if hasPeriods}<th>Period</th>{/if}
              </tr>
            </thead>
            <tbody>
              {#each read.added.slice(0, addedShown) as one, at (at)}
                <tr>
                  <td dir="auto">{one.name}</td>
                  {#if hasIds}<td class="muted">{handlesOf(one).join(', ')}</td>{/if}
                  {#if hasPeriods}<td class="muted">{one.section}</td>{/if}
                </tr>
              {/each}
            </tbody>
          </table>
          <ShowMore bind:shown={addedShown} total={read.added.length} step={STEP} />
        </div>
      {/if}
      {#if read.numbered.length > 0}
        <p class="callout caution small">
          Two or more are called {some(read.numbered)}, so they are numbered. Add an initial or an id to tell them
          apart.
        </p>
      {/if}
      {#if read.repeated.length > 0}<p class="small muted">Listed already: {some(read.repeated)}.</p>{/if}
      {#if read.skipped.length > 0}<p class="small muted">Not taken for a student: {some(read.skipped)}.</p>{/if}
    {/if}
  </section>
</div>

<style>
  fieldset {
    --gap: var(--space-4);
  }
  .listed {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-1) var(--space-4);
    margin-top: var(--space-2);
  }
  .listed li {
    display: flex;
    gap: var(--space-1);
  }
  .listed li > :first-child {
    flex: 1;
    min-width: 0;
    min-height: 1.75rem;
  }
  .pasting {
    --column: 18rem;
  }
  .field {
    grid-template-rows: auto 1fr;
  }
  .understood {
    --gap: var(--space-1);
  }
  .scrolls {
    max-height: 10.25rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }
  td,
  th {
    padding-block: 0.1rem;
    font-size: var(--text-small);
  }
  .callout {
    padding: var(--space-2);
  }
</style>
