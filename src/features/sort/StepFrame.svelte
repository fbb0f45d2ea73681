<!-- What every step has: its question, Skip and Back, and what follows from the last one. The buttons never move. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { Snippet } from 'svelte';
  import { modelAnswerOf, type Question } from '../../core/gradebook';
  import { questionLabel } from '../shared/labels';
  import JustSorted from './JustSorted.svelte';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';

  interface Props {
    /** Unset at the end, where there is nothing to skip. */
    question?: Question;
    children: Snippet;
    actions?: Snippet;
  }
  const { question, children, actions }: Props = $props();
  const session = getSession();
  const model = $derived(question && modelAnswerOf(question));
  const last = $derived(session.decided.at(-1));

  // Each step is read from its top, by eye or by a screen reader, and Tab goes on from there.
  let section: HTMLElement;
  $effect(() => {
    void session.step;
    if (!(document.activeElement instanceof HTMLInputElement)) section.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
</script>

<div class="frame">
  <section
    class="card stack"
    aria-labelledby="step-title"
    aria-busy={session.waiting}
    tabindex="-1"
    bind:this={section}
  >
    {#if question}
      <div class="stack question">
        <p dir="auto">{questionLabel(question)}</p>
        {#if model}<p class="muted" dir="auto"><strong>Model answer:</strong> {model}</p>{/if}
      </div>
    {/if}
    {@render children()}
  </section>
  <div class="side no-print">
    <div class="actions" role="group" aria-label="Your decision">
      <KeyButton class="half" key="B" repeats disabled={!session.canGoBack} onpress={() => session.back()}>
        <ArrowLeft /> Back
      </KeyButton>
      {#if question}<KeyButton class="half" key="K" onpress={() => session.skip()}><SkipForward /> Skip</KeyButton>{/if}
      {@render actions?.()}
    </div>
    {#if last}{#key last}<JustSorted step={last} />{/key}{/if}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: var(--space-4);
    align-items: start;
  }
  section {
    outline: none;
  }
  /* A wait that ends within a blink never shows. */
  section[aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.4s;
  }
  .question {
    --gap: var(--space-1);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    white-space: pre-line;
  }
  strong {
    font-weight: 600;
  }
  .side {
    position: sticky;
    top: var(--space-4);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .actions > :global(*) {
    grid-column: span 2;
    min-height: 2.75rem;
  }
  .actions > :global(.half) {
    grid-column: span 1;
  }
  /* On a phone the verdicts lie under the thumb, and the rest in one row below them. */
  @media (width < 44rem) {
    .frame {
      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: var(--space-2);
      min-height: calc(100dvh - 9rem);
    }
    section {
      --gap: var(--space-2);
      padding: var(--space-3);
    }
    .frame :global(h2) {
      font-size: var(--text-large);
    }
    .side {
      display: contents;
    }
    .actions {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      order: 1;
      gap: var(--space-1);
      margin-top: auto;
      padding-block: var(--space-2);
      background: var(--page);
    }
    .actions > :global(button) {
      justify-content: center;
      text-align: center;
    }
    .actions > :global(.both) {
      grid-column: span 4;
    }
    .actions > :global(:is(.half, .minor)) {
      grid-column: span 1;
      order: 1;
      padding-inline: var(--space-1);
      font-size: var(--text-small);
      line-height: 1.2;
    }
    .actions > :global(.minor .lucide) {
      display: none;
    }
  }
  @media (width < 44rem) and (height > 32rem) {
    .actions {
      position: sticky;
      bottom: 0;
    }
    section :global(button) {
      scroll-margin-bottom: 8rem;
    }
  }
</style>
