<!-- Says where the scheme and the question's full marks disagree, and offers to change those. -->
<script lang="ts">
  import { formatNumber } from '../../../ui/format';
  import { effectOfMaximum } from '../raising';
  import type { SchemeDraft } from './draft.svelte';

  const { draft }: { draft: SchemeDraft } = $props();
  const { question, reach, otherMax, newMax, highestTotal } = $derived(draft);
  const { total, points } = $derived(draft.scheme);
  const present = $derived(question.worthNothing ? 0 : question.max);
  const max = $derived(newMax ?? present);
  const disagrees = $derived(total !== undefined && total !== max);
  const isAmiss = $derived(reach < max || disagrees || max === 0 || (reach > max && question.maxIsGuess));
  const sum = $derived(`The points come to ${formatNumber(reach)}`);
</script>

{#if points.length > 0 && !draft.why}
  <div class={['stack', isAmiss ? 'callout caution' : 'muted']}>
    <p role="status">
      {#if disagrees}The mark scheme gives a total of {formatNumber(total ?? 0)}, but the question is out of {formatNumber(
          max,
        )}.{/if}
      {#if reach < max}
        {sum}, so they cannot reach full marks ({formatNumber(max)}).
      {:else if max === 0}
        {sum}, but the question adds nothing to a total.
      {:else if reach > max}
        {sum}, and a mark stops at {formatNumber(max)}.
      {:else}
        {sum}, which is full marks.
      {/if}
    </p>
    {#if otherMax !== undefined && otherMax < highestTotal}
      <p>
        It cannot be made out of {formatNumber(otherMax)}, since a total of {formatNumber(highestTotal)} has been given.
      </p>
    {:else if otherMax !== undefined}
      <label>
        <input
          type="checkbox"
          checked={draft.takesMax}
          onchange={({ currentTarget }) => (draft.takesMax = currentTarget.checked)}
        />
        Make the question out of {formatNumber(otherMax)}, not {formatNumber(present)}{question.maxIsGuess
          ? ', which was a guess'
          : ''}.
        {#if newMax !== undefined}{effectOfMaximum(draft.answers, question.max, newMax)}{/if}
      </label>
    {/if}
  </div>
{/if}

<style>
  div {
    --gap: var(--space-1);
  }
  label {
    color: var(--text);
  }
</style>
