<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { range } from 'd3-array';
  import { tick } from 'svelte';
  import { SCHEME_LIMITS, type DraftPoint } from '../../../core/markscheme';
  import { plural } from '../../../ui/format';
  import { blankPoint, type SchemeDraft } from './draft.svelte';
  import PointRow from './PointRow.svelte';

  const { draft }: { draft: SchemeDraft } = $props();
  const { points } = $derived(draft.scheme);
  const isFull = $derived(points.length >= SCHEME_LIMITS.points);
  /** Neighbours that are on one list, or on none. */
  const runs = $derived.by(() => {
    const starts = range(points.length).filter(
      (at) => at === 0 || points[at].anyOf?.list !== points[at - 1].anyOf?.list,
    );
    return starts.map((start, at) => ({
      anyOf: points[start].anyOf,
      places: range(start, starts[at + 1] ?? points.length),
    }));
  });
  const ticked = $derived(draft.answers.filter(({ byPoints }) => byPoints).length);
  let all: HTMLElement;
  let adder: HTMLButtonElement;

  async function add(at: number, more?: Partial<DraftPoint>): Promise<void> {
    draft.setPoints(points.toSpliced(at, 0, blankPoint(more)));
    await tick();
    all.querySelectorAll('li')[at].querySelector('textarea')?.focus();
  }

  async function remove(at: number): Promise<void> {
    draft.setPoints(points.toSpliced(at, 1));
    await tick();
    adder.focus();
  }

  const setMost = (list: number, most: number): void =>
    draft.setPoints(points.map((point) => (point.anyOf?.list === list ? { ...point, anyOf: { list, most } } : point)));
</script>

<div class="stack all" bind:this={all}>
  <div class="row spread">
    <h3>{points.length > 0 ? plural(points.length, 'point') : 'Points'}</h3>
    {#if points.length > 0}<span class="small muted worth" aria-hidden="true">Worth</span>{/if}
  </div>
  {#each runs as { anyOf, places }, run (run)}
    <div class={['stack run', { list: anyOf }]}>
      {#if anyOf}
        <div class="row spread small">
          <label>
            Any
            <select
              value={anyOf.most}
              onchange={({ currentTarget }) => setMost(anyOf.list, Number(currentTarget.value))}
            >
              {#each range(1, Math.max(places.length, anyOf.most + 1)) as most (most)}<option value={most}>
                  {most}
                </option>{/each}
            </select>
            of these
          </label>
          <button
            type="button"
            class="quiet small"
            disabled={isFull}
            onclick={() => add(places[0] + places.length, { anyOf })}
          >
            <Plus /> Add to this list
          </button>
        </div>
      {/if}
      <ul class="plain stack run">
        {#each places as at (at)}<PointRow {draft} {at} point={points[at]} onremove={() => remove(at)} />{/each}
      </ul>
    </div>
  {:else}
    <p class="muted">They appear here as you type.</p>
  {/each}
  {#each draft.removed as { id, name } (id)}
    {const ticks = $derived(draft.ticksOf(id))}
    {#if ticks > 0}<p class="small gone">Removed, with its {plural(ticks, 'tick')}: <bdi>{name}</bdi></p>{/if}
  {/each}
  {#if ticked > 0 && points.some(({ id }) => id === undefined)}
    <p class="small gone">
      A new point starts unticked on the {plural(ticked, 'answer')} that you have marked by points.
    </p>
  {/if}
  <div>
    <button bind:this={adder} type="button" class="small" disabled={isFull} onclick={() => add(points.length)}>
      <Plus /> Add a point
    </button>
  </div>
</div>

<style>
  .all,
  .run {
    --gap: var(--space-2);
  }
  .worth {
    width: 5.75rem;
  }
  .list {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line-strong);
  }
  select {
    min-height: 1.75rem;
    padding-block: 0;
  }
  .gone {
    color: var(--caution);
  }
</style>
