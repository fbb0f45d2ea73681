<!-- What the last decision came to, and what it offers: a name, and the marks that follow. Neither is required. -->
<script lang="ts">
  import { ideaNamed, marksThatFollow } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { markLabel, questionNumber } from '../shared/labels';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';
  import Standing from './Standing.svelte';
  import type { Step } from './steps';

  const { step }: { step: Step } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const session = getSession();
  const editor = new Editor();
  const card = $derived(session.outcomeOf(step));
  const marks = $derived(card && marksThatFollow(workspace, card));
  let name = $state('');
  const meant = $derived(name.trim() ? ideaNamed(holdings.ideas, name) : undefined);

  function rename(): void {
    if (card && name.trim() && name.trim() !== card.name) editor.rename([card], name.trim());
  }

  /** Enter and Escape hand the keys back to the card on show. Leaving the field saves it. */
  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    if (key === 'Escape') name = '';
    document.querySelector<HTMLElement>('[aria-labelledby=step-title]')?.focus({ preventScroll: true });
  }
</script>

<section class="callout stack" aria-label="Just sorted">
  {#if step.kind === 'key' && !workspace.questions.has(step.question.id)}
    <p class="small muted">That question was removed.</p>
  {:else if step.kind === 'key'}
    <p class="small muted">Model answer for {questionNumber(step.question)}</p>
    <p class="clamp" dir="auto">{workspace.questions.get(step.question.id)?.reference}</p>
  {:else if card}
    <p class="row small muted">Just sorted: {plural(card.students.length, 'student')} <Standing {card} /></p>
    <p class="clamp" dir="auto"><strong>{card.name}</strong></p>
    {#if card.quoted || name}
      <input
        aria-label="Name this idea"
        placeholder="Name it, if you like (N)"
        aria-keyshortcuts="N"
        dir="auto"
        bind:value={name}
        onblur={rename}
        {onkeydown}
      />
      {#if meant !== undefined && meant !== card.idea}
        <p class="small" role="status">The class already has this idea. These answers will join it.</p>
      {/if}
    {/if}
    {#if marks && step.kind !== 'end'}
      <KeyButton key="G" onpress={() => editor.markByVerdict([card])}>
        Mark {plural(marks.answers.length, 'answer')}: {markLabel(marks, step.question)}
      </KeyButton>
    {/if}
  {:else}
    <p class="small muted">Those answers were put under no idea.</p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3);
    background: var(--sunken);
  }
  strong {
    font-weight: 600;
  }
</style>
