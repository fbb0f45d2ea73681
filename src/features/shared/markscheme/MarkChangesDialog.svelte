<!-- Asks before a step that changes marks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Effects } from '../../../core/markscheme';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';
  import MarkChanges from './MarkChanges.svelte';

  interface Props {
    effects: Effects;
    onconfirm: () => void;
    onclose: () => void;
    children?: Snippet;
  }
  const { effects, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog title="Before you save" {onclose} onsubmit={onconfirm}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack list" role="region" aria-label="What would change" tabindex="0">
    <MarkChanges {effects} />
    {@render children?.()}
  </div>
  <p class="small muted">Undo takes all of it back in one step.</p>
  {#snippet actions()}
    <button type="button" onclick={onclose}>Back</button>
    <button class="primary">
      {effects.changed.length > 0 ? `Change ${plural(effects.changed.length, 'mark')}` : 'Save'}
    </button>
  {/snippet}
</Dialog>

<style>
  .list {
    max-height: max(12rem, 100dvh - 17rem);
    overflow-y: auto;
  }
</style>
