<script lang="ts">
  import { isPoint } from '../../../core/gradebook';
  import { readableMaths, withoutLeadingNumber } from '../../../core/text';
  import type { ListedScheme } from '../../../db/bank/list';
  import { Job } from '../../../state/job.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural, shorten } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { termWorkers } from '../../../workers/clients';
  import { searched } from '../../shared/bank/search';
  import type { Draft } from './draft.svelte';

  const { draft, onclose }: { draft: Draft; onclose: () => void } = $props();

  const STEP = 30;
  const job = new Job(
    () => true,
    (_, controls) => termWorkers.run((api) => api.listSchemes(), controls),
  );
  let search = $state('');
  let shown = $state(STEP);
  /** In the order in which they were ticked. */
  let picked = $state.raw<ListedScheme[]>([]);
  const found = $derived(searched(job.result ?? [], search));

  function contentsOf({ ideas, reference }: ListedScheme): string {
    const [points, wrong] = [ideas.filter(isPoint).length, ideas.filter((idea) => idea.wrong).length];
    const parts = [
      points && plural(points, 'point'),
      wrong && plural(wrong, 'wrong idea'),
      reference && 'a model answer',
    ];
    return parts.filter(Boolean).join(', ') || 'only its wording';
  }

  function add(): void {
    if (picked.length === 0) return;
    draft.add(
      picked.map((scheme) => ({
        text: withoutLeadingNumber(scheme.text).replace(/\s+/g, ' '),
        max: scheme.max ?? 1,
        lineage: scheme.lineage,
        brings: contentsOf(scheme),
      })),
    );
    onclose();
  }
</script>

<Dialog title="Take questions from the bank" {onclose} onsubmit={add}>
  <input
    type="search"
    aria-label="Search the bank"
    placeholder="Search questions, ideas and quizzes"
    bind:value={search}
  />
  <JobStatus {job} label="Opening the bank" />
  {#if job.result?.length === 0}
    <p class="muted">
      The bank is empty. It keeps each question to which you give a mark scheme, a wrong idea or a model answer.
    </p>
  {:else if job.result && found.length === 0}
    <p class="muted">Nothing matches. Try fewer words.</p>
  {/if}
  <div class="stack found">
    {#each found.slice(0, shown) as scheme (scheme.lineage)}
      <label>
        <input
          type="checkbox"
          checked={picked.includes(scheme)}
          onchange={() =>
            (picked = picked.includes(scheme) ? picked.filter((one) => one !== scheme) : [...picked, scheme])}
        />
        <span class="clamp" dir="auto">
          {readableMaths(scheme.text)}{scheme.goesWith ? ` (about ‘${shorten(scheme.goesWith, 60)}’)` : ''}
        </span>
        <span class="small muted">
          {plural(scheme.max ?? 1, 'mark')} · {contentsOf(scheme)} · {shorten(scheme.askedIn.at(-1)?.title ?? '', 40)}
        </span>
      </label>
    {/each}
    <ShowMore bind:shown total={found.length} step={STEP} />
  </div>
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={picked.length === 0}>Add {plural(picked.length, 'question')}</button>
  {/snippet}
</Dialog>

<style>
  .found {
    max-height: 50vh;
    overflow-y: auto;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-2);
    align-items: baseline;
  }
  label .muted {
    grid-column: 2;
  }
</style>
