<!-- One small line while the language model is on its way, or cannot help. Otherwise it says nothing. -->
<script lang="ts">
  import { percent } from '../ui/format';
  import { encoder, megabytes } from '../state/encoder/state.svelte';

  const REASONS = { language: 'they are not in English', size: 'there are so many' };

  const isBusy = $derived(encoder.downloaded !== undefined || encoder.encoded !== undefined);

  // It comes and goes with the open assessment, which these describe.
  $effect(() => () => {
    encoder.used = false;
    encoder.obstacle = undefined;
  });
</script>

<svelte:window ononline={() => encoder.retry()} />

<div class="small muted" role="group" aria-label="Language model" data-in-use={encoder.on && encoder.used && !isBusy}>
  {#if encoder.on}
    {#if encoder.problem}
      <span role="status">The language model did not load. {encoder.problem}</span>
      <button class="small" onclick={() => encoder.retry()}>Try again</button>
    {:else if encoder.asking}
      A download would improve the suggestions.
      <button class="small" onclick={() => encoder.choose('on')}>Download ({megabytes} MB)</button>
    {:else if encoder.downloaded !== undefined}
      One-time download: {percent(encoder.downloaded)}
    {:else if encoder.encoded !== undefined}
      Reading closely: {percent(encoder.encoded)}
    {:else if encoder.obstacle}
      Answers are compared by their words only, since {REASONS[encoder.obstacle]}.
    {/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: 1.25rem;
    padding-inline: var(--space-2);
    font-variant-numeric: tabular-nums;
  }
</style>
