<!-- A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { modal } from './modal';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    /** Called by a submit button among the actions, or by Enter in a field. */
    onsubmit?: () => void;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, wide = false, onclose, onsubmit, children, actions }: Props = $props();
  const titleId = $props.id();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog {@attach modal} class={{ wide }} aria-labelledby={titleId} {onclose}>
  <form class="stack" onsubmit={submit}>
    <h2 id={titleId}>{title}</h2>
    {@render children()}
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
    <button type="button" class="quiet icon close" aria-label="Close" onclick={onclose}><X /></button>
  </form>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 2rem);
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }
  dialog.wide {
    width: min(70rem, 100vw - 2rem);
  }
  dialog::backdrop {
    background: rgb(10 10 20 / 0.45);
  }
  h2 {
    padding-right: var(--space-5);
  }
  .actions {
    justify-content: end;
    margin-top: var(--space-2);
  }
  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }
</style>
