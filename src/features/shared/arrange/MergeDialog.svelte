<!-- Picks a second student or question to merge with the open one, and which of the two to keep. -->
<script lang="ts" module>
  export interface Pair {
    kept: string;
    other: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { shorten } from '../../../ui/format';

  interface Props {
    title: string;
    /** The labels of the picker, and of the choice between the two. */
    pick: string;
    keep: string;
    id: string;
    candidates: string[];
    names: ReadonlyMap<string, string>;
    /** A line about one of the two, by which the teacher can know it. */
    describe: (id: string) => string;
    /** The one with more is offered to be kept, and otherwise the open one. With `Infinity` there is no choice. */
    worthKeeping?: (id: string) => number;
    /** What the merge will do. */
    outcome: Snippet<[Pair]>;
    obstacle?: (pair: Pair) => string | undefined;
    onmerge: (pair: Pair) => void;
    onclose: () => void;
  }
  const {
    title,
    pick,
    keep,
    id,
    candidates,
    names,
    describe,
    worthKeeping = () => 0,
    outcome,
    obstacle,
    onmerge,
    onclose,
  }: Props = $props();

  let picked = $state<string>();
  let keepsPicked = $derived(picked !== undefined && worthKeeping(picked) > worthKeeping(id));
  // Another tab may have removed it meanwhile.
  const second = $derived(candidates.find((candidate) => candidate === picked));
  const pair = $derived(
    second === undefined ? undefined : keepsPicked ? { kept: second, other: id } : { kept: id, other: second },
  );
  const inTheWay = $derived(pair && obstacle?.(pair));

  function merge(): void {
    if (!pair || inTheWay) return;
    onmerge(pair);
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={merge}>
  <label class="field">
    {pick}
    <select bind:value={picked}>
      <option value={undefined} disabled>Choose…</option>
      {#each candidates as candidate (candidate)}
        <option value={candidate}>{shorten(names.get(candidate) ?? candidate, 90)}</option>
      {/each}
    </select>
  </label>
  {#if pair && second !== undefined}
    {#if Number.isFinite(worthKeeping(second))}<fieldset class="stack">
        <legend>{keep}</legend>
        {#each [id, second] as each (each)}
          <label class="choice">
            <input type="radio" name="kept" value={each === second} bind:group={keepsPicked} />
            <span class="clamp" dir="auto">{names.get(each)}</span>
            <span class="small muted clamp">{describe(each)}</span>
          </label>
        {/each}
      </fieldset>{/if}
    {#if inTheWay}
      <p class="callout caution" role="alert">{inTheWay}</p>
    {:else}
      <p class="callout small">{@render outcome(pair)} You can separate them again at any time.</p>
    {/if}
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!pair || Boolean(inTheWay)}>Merge</button>
  {/snippet}
</Dialog>

<style>
  select {
    width: 100%;
    min-width: 0;
  }
  fieldset {
    --gap: var(--space-2);
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  .choice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-2);
    align-items: baseline;
  }
  .choice span {
    grid-column: 2;
  }
</style>
