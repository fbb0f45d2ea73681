<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onfiles: (files: File[]) => void;
    multiple?: boolean;
    accept?: string;
    class?: string;
    children: Snippet;
  }
  const { onfiles, multiple = false, accept, class: look, children }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<label class={['button', look]}>
  <input class="visually-hidden" type="file" {multiple} {accept} {onchange} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
