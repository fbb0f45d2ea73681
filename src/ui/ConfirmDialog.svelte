<!-- Asks before something that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    confirm: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }
  const { title, confirm, onconfirm, onclose, children }: Props = $props();

  function goAhead(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={goAhead}>
  <p>{@render children()}</p>
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="danger">{confirm}</button>
  {/snippet}
</Dialog>
