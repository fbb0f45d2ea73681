<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { CLICKERS, decided, set, unset, type Clicker, type Question } from '../../core/gradebook';
  import { clickerOf, MOST_OPTIONS, optionLetter, type Card } from '../../core/ideas';
  import { unmasked, type Mask } from '../../core/privacy';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Part from './Part.svelte';

  /** `cards` are all of the question's. */
  const { question, cards, mask }: { question: string; cards: Card[]; mask: Mask } = $props();
  const workspace = getWorkspace();
  const id = $props.id();
  const MOST_SPARE = 4;
  let section: HTMLElement;

  const isDraft = $derived(!decided(workspace.decisions, CLICKERS).has(question));
  // Edits are made to `written`, which has its names in, so that a word which is restored later comes back.
  const { shown, written, spare } = $derived(
    clickerOf(workspace.shown, workspace.questions.get(question) as Question, cards, mask),
  );
  const { options } = $derived(written);
  const isFull = $derived(options.length >= MOST_OPTIONS);
  const lack = $derived.by(() => {
    if (options.some(({ text, right }) => right && !text)) return 'Type the right answer.';
    if (options.some(({ text }) => !text)) return 'Fill in or remove the empty option.';
    return options.length > 1 ? undefined : 'Add a wrong option.';
  });

  /** The control that was used may move or go, so `next` finds the one that takes the focus. */
  async function decide(name: string, clicker: Clicker | undefined, next?: string): Promise<void> {
    workspace.decide(name, [clicker ? set(CLICKERS, question, clicker) : unset(CLICKERS, question)]);
    await tick();
    if (next) section.querySelector<HTMLElement>(next)?.focus();
  }
  const edit = (change: Partial<Clicker>, next?: string): Promise<void> =>
    decide('Edit clicker question', { ...written, ...change }, next);
  const inRow = (position: number, control: string): string => `li:nth-child(${position + 1}) ${control}`;

  function reword(position: number, edited: string): void {
    const { text, right } = options[position];
    void edit({ options: options.with(position, { text: unmasked(edited, text, mask), right }) });
  }

  function move(from: number, to: number): void {
    const goesOn = to < from ? to > 0 : to === options.length - 1;
    void edit(
      { options: options.with(from, options[to]).with(to, options[from]) },
      inRow(to, goesOn ? '.up' : '.down'),
    );
  }

  function add(text: string): void {
    // Were every option added at the end, the right one would stay first.
    const position = text ? text.length % (options.length + 1) : options.length;
    void edit({ options: options.toSpliced(position, 0, { text, right: false }) }, inRow(position, 'textarea'));
  }
</script>

<section class="card stack" aria-labelledby={id} bind:this={section}>
  <div class="row spread head">
    <h2 {id}>Clicker question</h2>
    {#if !isDraft}
      <button
        class="quiet small"
        aria-label="Reset the clicker question"
        onclick={() => decide('Reset clicker question', undefined, 'textarea')}
      >
        Reset
      </button>
    {/if}
  </div>
  <Part
    label="Question"
    hideLabel
    short
    placeholder="Type the question"
    text={shown.prompt}
    {isDraft}
    onwrite={(prompt) => edit({ prompt: prompt ? unmasked(prompt, written.prompt, mask) : written.prompt })}
  />
  <ol class="plain stack">
    {#each shown.options as { text, right }, position (position)}
      {const letter = $derived(optionLetter(position))}
      <li>
        <label class="key">
          <input
            type="radio"
            name={id}
            aria-label="{letter} is right"
            checked={right}
            onchange={() => edit({ options: options.map((each, at) => ({ ...each, right: at === position })) })}
          />
          {letter}
        </label>
        <Part
          label="Option {letter}"
          hideLabel
          short
          placeholder={right ? 'Type the right answer' : 'Type a wrong answer'}
          {text}
          {isDraft}
          onwrite={(edited) => reword(position, edited)}
        />
        <div class="tools">
          <button
            class="quiet small icon up"
            aria-label="Move {letter} up"
            disabled={position === 0}
            onclick={() => move(position, position - 1)}
          >
            <ArrowUp />
          </button>
          <button
            class="quiet small icon down"
            aria-label="Move {letter} down"
            disabled={position === options.length - 1}
            onclick={() => move(position, position + 1)}
          >
            <ArrowDown />
          </button>
          {#if right}
            <span class="badge right">Right</span>
          {:else}
            <button
              class="quiet small icon"
              aria-label="Remove option {letter}"
              onclick={() => edit({ options: options.toSpliced(position, 1) }, '.add')}
            >
              <X />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  <div class="row">
    {#if !isFull}<button class="small add" onclick={() => add('')}>Add an option</button>{/if}
    <p class="small muted" role="status">
      {#if lack}{lack} Until then, this is left out of the slides.{:else if isDraft}Check that only one is true.{/if}
    </p>
  </div>
  {#if !isFull && spare.length > 0}
    <div class="row" role="group" aria-labelledby="{id}-spare">
      <span id="{id}-spare" class="small muted">These may be true. Add any that is false:</span>
      {#each spare.slice(0, MOST_SPARE) as text (text)}
        <button class="small suggested" onclick={() => add(text)}><Plus /> <bdi>{mask(text)}</bdi></button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .head {
    min-height: 1.75rem;
  }
  ol {
    --gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-2);
  }
  .key {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 2.25rem;
    min-height: 2rem;
  }
  .tools {
    display: grid;
    grid-template-columns: auto auto 3.2rem;
    place-items: center;
  }
  .suggested {
    height: auto;
    white-space: normal;
    text-align: start;
  }
  @media (max-width: 40rem) {
    .tools {
      grid-column: 2 / -1;
      justify-self: end;
    }
  }
</style>
