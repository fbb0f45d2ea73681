<!-- A button that a single key presses too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    key?: string;
    /** Counts each click of a double click. Otherwise the second would answer a card that nobody has read. */
    repeats?: boolean;
    onpress: () => void;
    children: Snippet;
  }
  const { key, repeats = false, onpress, children, ...attributes }: Props = $props();

  function onclick({ detail, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    // Safari leaves the focus in a field, and what was typed there unsaved.
    if (detail > 0) currentTarget.focus({ preventScroll: true });
    if (repeats || detail < 2) onpress();
  }
</script>

<button type="button" aria-keyshortcuts={key} {...attributes} {onclick}>
  {@render children()}
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    justify-content: start;
    text-align: start;
    touch-action: manipulation;
  }
  kbd {
    flex: none;
    margin-inline-start: auto;
  }
  @media (hover: none), (width < 30rem) {
    kbd {
      display: none;
    }
  }
</style>
