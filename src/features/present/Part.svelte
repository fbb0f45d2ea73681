<!-- One text of a starter. It is dashed for as long as it is a draft. -->
<script lang="ts">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    /** The step's heading already says it. */
    hideLabel?: boolean;
    /** It starts as one line. */
    short?: boolean;
    text: string;
    isDraft: boolean;
    placeholder: string;
    onwrite: (text: string) => void;
  }
  const { label, hideLabel = false, short = false, text, isDraft, placeholder, onwrite }: Props = $props();
  let box: HTMLTextAreaElement | undefined;

  async function write(typed: string): Promise<void> {
    onwrite(typed.trim());
    await tick();
    // What is shown next may be what was there before, as when a box is emptied.
    if (box) box.value = text;
  }

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (document.activeElement !== box || box.value === text) return;
    void write(box.value);
    event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} />

<label class="field">
  <span class={hideLabel ? 'visually-hidden' : 'small muted'}>{label}</span>
  <textarea
    bind:this={box}
    class={{ draft: isDraft && text !== '', short }}
    dir="auto"
    rows={short ? 2 : 3}
    {placeholder}
    value={text}
    onchange={({ currentTarget }) => write(currentTarget.value)}></textarea>
</label>

<style>
  label {
    grid-template-columns: minmax(0, 1fr);
  }
  label textarea {
    min-height: 3.4rem;
    max-height: 16rem;
    field-sizing: content;
  }
  label .short {
    min-height: 2rem;
    resize: none;
  }
  label .draft {
    border: 1px dashed var(--accent);
  }
</style>
