<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import { isSure } from '../../core/scoring';
  import AnswerText from './AnswerText.svelte';
  import type { Item } from './items.svelte';
  import MarkBadge from './MarkBadge.svelte';
  import type { Queue } from './queue.svelte';
  import { shortcuts } from '../../ui/shortcuts';

  const { question, queue, showing }: { question: Question; queue: Queue; showing?: Item } = $props();
  // A mark that is still being typed must not give its suggestion away.
  const trials = $derived(queue.trials.filter(({ proposal }) => proposal.key !== showing?.key));
  const differing = $derived(trials.filter(({ proposal, score }) => proposal.score !== score));
  const sure = $derived(trials.filter(({ proposal }) => isSure(proposal)));
  const sureAgreed = $derived(sure.filter(({ proposal, score }) => proposal.score === score).length);
  const over = $derived(!showing);
  const onkeydown = shortcuts(() => ({ enter: over && (() => queue.toggleBlindCheck()) }));
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label="Blind check">
  <h3>{over ? 'Blind check' : `Blind check: ${trials.length + 1} of ${queue.drawn?.length}`}</h3>
  {#if trials.length > 0}
    <p role="status">
      The suggestion matched your mark on <strong>{trials.length - differing.length} of {trials.length}</strong>.
      {#if sure.length > 0}Where it was sure: {sureAgreed} of {sure.length}.{/if}
    </p>
  {:else}
    <p class="muted">Mark a few answers drawn at random, and see how often the hidden suggestion was the same.</p>
  {/if}
  {#if over}
    {#each differing as { proposal, score } (proposal.key)}
      {const answer = $derived(queue.items.all.get(proposal.key)?.[0])}
      <div class="stack differing">
        <p class="row small muted">
          You gave <MarkBadge {score} max={question.max} /> Suggested
          <MarkBadge score={proposal.score} max={question.max} suggested />
        </p>
        {#if answer}<AnswerText {answer} lines={3} />{/if}
      </div>
    {/each}
    <p class="small muted">So few answers are only a rough guide. Your marks are saved.</p>
    <p><button class="primary" onclick={() => queue.toggleBlindCheck()}>Carry on <kbd>Enter</kbd></button></p>
  {/if}
</section>

<style>
  .differing {
    --gap: var(--space-1);
  }
</style>
