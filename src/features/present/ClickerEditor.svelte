<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { CLICKERS, decided, set, unset, type Clicker } from '../../core/gradebook';
  import { isComplete, MOST_OPTIONS, optionLetter } from '../../core/ideas';
  import { unmasked, type Mask } from '../../core/privacy';

  interface Props {
    question: string;
    /** It has been through the name gate. */
    clicker: Clicker;
    /** The same with its names in. Edits are made to this, so that a word which is restored later comes back. */
    written: Clicker;
    mask: Mask;
  }
  const { question, clicker, written, mask }: Props = $props();
  const workspace = getWorkspace();

  const stored = $derived(decided(workspace.decisions, CLICKERS).get(question));
  const edit = (change: Partial<Clicker>): void =>
    workspace.decide('Edit clicker question', [set(CLICKERS, question, { ...written, ...change })]);
  function reword(position: number, edited: string): void {
    const { text, right } = written.options[position];
    edit({ options: written.options.with(position, { text: unmasked(edited.trim(), text, mask), right }) });
  }
</script>

<section class="card stack">
  <h2>Clicker question</h2>
  <textarea
    aria-label="Question"
    rows="2"
    value={clicker.prompt}
    onchange={(event) => edit({ prompt: unmasked(event.currentTarget.value, written.prompt, mask) })}></textarea>
  {#each clicker.options as { text, right }, position (position)}
    <div class="option">
      <span class="muted">{optionLetter(position)}</span>
      <input
        aria-label="Option {optionLetter(position)}"
        placeholder={right ? 'Type the right answer' : ''}
        value={text}
        onchange={(event) => reword(position, event.currentTarget.value)}
      />
      {#if right}
        <span class="badge right">Right</span>
      {:else}
        <button
          class="quiet small icon"
          aria-label="Remove option {optionLetter(position)}"
          onclick={() => edit({ options: written.options.toSpliced(position, 1) })}
        >
          <X />
        </button>
      {/if}
    </div>
  {/each}
  <div class="row">
    {#if clicker.options.length < MOST_OPTIONS}
      <button class="small" onclick={() => edit({ options: [...written.options, { text: '', right: false }] })}>
        Add an option
      </button>
    {/if}
    {#if !isComplete(clicker)}
      <p class="small muted">It needs a right option and a wrong one, all filled in.</p>
    {/if}
    {#if stored}
      <button
        class="quiet small"
        onclick={() => workspace.decide('Reset clicker question', [unset(CLICKERS, question)])}
      >
        Start again from the answers
      </button>
    {/if}
  </div>
</section>

<style>
  .option {
    display: grid;
    grid-template-columns: 1rem minmax(0, 1fr) 3.2rem;
    align-items: center;
    gap: var(--space-2);
  }
  .option > :last-child {
    justify-self: center;
  }
</style>
