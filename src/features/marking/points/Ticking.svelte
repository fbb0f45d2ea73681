<!-- The answer on show beside its checklist, with the keys that go through a pile. It fills a `DeskLayout`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Answer, Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { isShortcut, shortcuts } from '../../../ui/shortcuts';
  import Checklist from '../../shared/points/Checklist.svelte';
  import AnswerBody from '../AnswerBody.svelte';
  import CommentsDialog from '../CommentsDialog.svelte';
  import { restingFocus } from '../focus';
  import AddWrongIdea from './AddWrongIdea.svelte';
  import type { Pile } from './pile.svelte';
  import Sentences from './Sentences.svelte';
  import type { Sheet } from './sheet.svelte';
  import TotalField from './TotalField.svelte';

  interface Props {
    question: Question;
    pile: Pile;
    /** The focus comes back to the answer when this changes. */
    phase?: string;
    /** Says how far the suggestions can be trusted. */
    advice?: Snippet<[Sheet]>;
    /** Goes under the answer, and may open the comments of others. */
    children: Snippet<[comment: (answers: Answer[]) => void]>;
  }
  const { question, pile, phase, advice, children }: Props = $props();
  const workspace = getWorkspace();
  const { sheet } = $derived(pile);

  let main: HTMLElement;
  let attended = $state<string>();
  let commenting = $state.raw<Answer[]>();
  let adding = $state(false);
  const dialogs = $derived([phase, adding, commenting === undefined].join());
  const rest = (): void => main.focus({ preventScroll: true });

  function change(edit: (sheet: Sheet) => void): void {
    pile.change(edit);
    // The Enter that follows a tick must not press whatever button was used last.
    if (document.activeElement?.matches('a, button:not([role=checkbox])')) rest();
  }

  function comment(): void {
    // One that is begun as the answer comes up is for the one before.
    commenting = (pile.isJustFinished(performance.now()) ? pile.previous : (sheet ?? pile.previous))?.answers;
  }

  /** Ahead of other handlers, since the second of two quick Enters must not leave a finished question either. */
  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !isShortcut(event) || !(sheet || pile.isHasty(event.timeStamp))) return;
    event.preventDefault();
    pile.finish(event.timeStamp);
  }

  const onkeydown = shortcuts(() => ({
    arrowleft: () => pile.back(),
    backspace: () => pile.back(),
    u: () => workspace.undo(),
    s: () => pile.skip(),
    c: comment,
    i: sheet && (() => (adding = true)),
    y: sheet && sheet.shown.length > 0 && (() => change((shown) => shown.accept())),
  }));

  // Each answer is read from its top.
  $effect(() => {
    void sheet;
    attended = undefined;
    main.querySelector('.scroll')?.scrollTo(0, 0);
  });
</script>

<svelte:window {onkeydown} onkeydowncapture={enter} />

<div class="stack column">
  <div class="main" tabindex="-1" bind:this={main} {@attach restingFocus(() => [sheet, dialogs])}>
    {#if sheet}
      {const answers = $derived(sheet.answers)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="card scroll" aria-label="Answer" tabindex="0">
        <AnswerBody {question} {answers} changed={sheet.changed} oncomment={() => (commenting = answers)}>
          <Sentences {question} answer={answers[0]} showings={sheet.showings} source={sheet.source} {attended} />
        </AnswerBody>
      </section>
    {/if}
  </div>

  <div class="stack rest">
    {#if sheet}
      {@render advice?.(sheet)}
      <TotalField {question} {pile} {sheet} onleave={rest}>
        <button type="button" class="quiet small" onclick={() => (adding = true)}>Add a wrong idea <kbd>I</kbd></button>
      </TotalField>
    {/if}
    {@render children((answers) => (commenting = answers))}
  </div>
</div>

{#if sheet}
  <section class="card stack side" aria-label="Points">
    <Checklist
      {question}
      ticked={sheet.ticked}
      suggested={sheet.shown}
      total={sheet.total}
      ontoggle={(idea, at) => change((shown) => shown.toggle(idea, at))}
      onattend={(idea) => (attended = idea)}
    >
      <button class="quiet" disabled={!pile.previous} onclick={() => pile.back()}>Back <kbd>←</kbd></button>
      <button class="quiet" onclick={() => pile.skip()}>Skip <kbd>S</kbd></button>
      <button class="primary next" onclick={({ timeStamp }) => pile.finish(timeStamp)}>
        {sheet.storesTicks ? 'Save' : 'Save total only'} <kbd>Enter</kbd>
      </button>
    </Checklist>
  </section>
{/if}

{#if commenting}<CommentsDialog answers={commenting} onclose={() => (commenting = undefined)} />{/if}
{#if adding}<AddWrongIdea {question} {pile} onclose={() => (adding = false)} />{/if}

<style>
  .column {
    grid-area: main;
  }
  /* The answer stays in view however far down the checklist goes. */
  .main {
    --answer-height: 7rem;
    --answer-size: var(--text-large);
    position: sticky;
    top: 0;
    z-index: 1;
  }
  .scroll {
    max-height: 60dvh;
    padding-block: var(--space-2) var(--space-3);
    overflow-y: auto;
  }
  .side {
    height: fit-content;
    grid-area: side;
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  .next {
    min-height: 2.5rem;
  }
  @media (width < 64rem) {
    .column {
      display: contents;
    }
    .rest {
      order: 1;
    }
    .main {
      --answer-height: 0;
      --answer-size: var(--text-body);
    }
    .scroll {
      max-height: 40dvh;
    }
  }
  @media (width < 32rem) {
    .side button > kbd {
      display: none;
    }
  }
</style>
