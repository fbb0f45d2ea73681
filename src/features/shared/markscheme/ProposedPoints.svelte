<!-- For a question with no points yet: what its well-marked answers say, for the teacher to take or leave. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { SCHEME_LIMITS, type ProposedPoint } from '../../../core/markscheme';
  import { Job } from '../../../state/job.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { shorten } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import { patternFinders } from '../../../workers/clients';
  import { blankPoint, type SchemeDraft } from './draft.svelte';

  const { draft }: { draft: SchemeDraft } = $props();
  const workspace = getWorkspace();
  const answers = $derived(workspace.answersTo(draft.question.id));
  let isAsked = $state(false);
  const job = new Job(
    () => (isAsked ? answers : undefined),
    (all, controls) => patternFinders.run((api) => api.proposePoints(draft.question, all), controls),
  );
  const nameOf = ({ name }: ProposedPoint): string => shorten(name, SCHEME_LIMITS.pointLength);
  const isTaken = (proposed: ProposedPoint): boolean =>
    draft.scheme.points.some(({ quote }) => quote === nameOf(proposed));

  function take(proposed: ProposedPoint): void {
    const name = nameOf(proposed);
    if (!isTaken(proposed))
      draft.setPoints([...draft.scheme.points, blankPoint({ name, quote: name, examples: proposed.examples })]);
  }
</script>

{#if draft.question.kind === 'written' && answers.some(({ text }) => text)}
  <div>
    <button type="button" class="small" aria-expanded={isAsked} onclick={() => (isAsked = !isAsked)}>
      Propose points from the marked answers
    </button>
  </div>
  <JobStatus {job} label="Reading the marked answers" />
  {#if isAsked && job.result}
    {const found = $derived(job.result)}
    {#if found.why !== undefined}
      <p class="callout" role="status">{found.why}</p>
    {:else}
      <ul class="plain stack" aria-label="Proposed points">
        {#each found.points as proposed (proposed.name)}
          <li class="row suggested">
            <div>
              <q dir="auto">{proposed.name}</q>
              <p class="small muted">
                In {proposed.well} of the {found.well} best marked{found.poorly > 0
                  ? `, and ${proposed.poorly} of the other ${found.poorly}`
                  : ''}
              </p>
            </div>
            <button
              type="button"
              class="small"
              aria-label="Add ‘{proposed.name}’"
              aria-disabled={isTaken(proposed)}
              onclick={() => take(proposed)}
            >
              {#if isTaken(proposed)}Added{:else}<Plus /> Add{/if}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }
  li {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
  }
  li div {
    flex: 1;
    min-width: 0;
  }
</style>
