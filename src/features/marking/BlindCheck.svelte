<script lang="ts">
  import { sum } from 'd3-array';
  import type { Question } from '../../core/gradebook';
  import { isSure } from '../../core/scoring';
  import { plural } from '../../ui/format';
  import AnswerText from './AnswerText.svelte';
  import MarkBadge from './MarkBadge.svelte';
  import TickList from './points/TickList.svelte';
  import { ticksGiven, ticksSuggested } from './points/ticks';
  import type { Queue } from './queue.svelte';
  import { shortcuts } from '../../ui/shortcuts';

  const { question, queue, showing }: { question: Question; queue: Queue; showing?: string } = $props();
  // A mark that is still being typed must not give its suggestion away.
  const trials = $derived(
    queue.trials.flatMap(({ proposal, score }) => {
      const answers = queue.items.all.get(proposal.key) ?? [];
      const given = proposal.ticks && ticksGiven(question, answers);
      const suggested = ticksSuggested(proposal);
      const missed = given?.filter((idea) => !suggested.includes(idea)) ?? [];
      const extra = given ? suggested.filter((idea) => !given.includes(idea)) : [];
      return proposal.key === showing ? [] : { proposal, score, answer: answers[0], given, missed, extra };
    }),
  );
  const matched = $derived(trials.filter(({ proposal, score }) => proposal.score === score).length);
  const differing = $derived(
    trials.filter(({ proposal, score, missed, extra }) => proposal.score !== score || missed.length + extra.length > 0),
  );
  const ticks = $derived({
    given: sum(trials, ({ given }) => given?.length),
    missed: sum(trials, ({ missed }) => missed.length),
    extra: sum(trials, ({ extra }) => extra.length),
  });
  const sure = $derived(trials.filter(({ proposal }) => isSure(proposal)));
  const sureAgreed = $derived(sure.filter(({ proposal, score }) => proposal.score === score).length);
  const over = $derived(showing === undefined);
  const onkeydown = shortcuts(() => ({ enter: over && (() => queue.toggleBlindCheck()) }));
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label="Blind check">
  <h3>{over ? 'Blind check' : `Blind check: ${trials.length + 1} of ${queue.drawn?.length}`}</h3>
  {#if trials.length > 0}
    <p role="status">
      The suggestion matched your mark on <strong>{matched} of {trials.length}</strong>.
      {#if sure.length > 0}Where it was sure: {sureAgreed} of {sure.length}.{/if}
      {#if ticks.given + ticks.extra > 0}It had {ticks.given - ticks.missed} of your {plural(ticks.given, 'tick')}, and {plural(
          ticks.extra,
          'other',
        )}.{/if}
    </p>
  {:else}
    <p class="muted">Mark a few answers drawn at random, and see how often the hidden suggestion was the same.</p>
  {/if}
  {#if over}
    {#each differing as { proposal, score, answer, missed, extra } (proposal.key)}
      <div class="stack differing">
        <p class="row small muted">
          You gave <MarkBadge {score} max={question.max} /> Suggested
          <MarkBadge score={proposal.score} max={question.max} suggested />
        </p>
        <AnswerText {answer} lines={3} />
        {#if missed.length > 0}
          <div class="row small muted">Only you ticked <TickList {question} ticked={missed} /></div>
        {/if}
        {#if extra.length > 0}
          <div class="row small muted">Only suggested <TickList {question} ticked={extra} suggested /></div>
        {/if}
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
