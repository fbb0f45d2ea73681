<script lang="ts" module>
  export interface MenuItem {
    label: string;
    run: () => void;
    disabled?: boolean;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    /** The button's name for a screen reader, where it shows only three dots. */
    label?: string;
    items: MenuItem[];
    children?: Snippet;
  }
  const { label, items, children }: Props = $props();

  // An item runs once the menu has given the focus back, so that a dialog that it opens can take it.
  let chosen: MenuItem | undefined;
  function onOpenChangeComplete(open: boolean): void {
    if (!open) chosen?.run();
    chosen = undefined;
  }
</script>

<DropdownMenu.Root {onOpenChangeComplete}>
  <DropdownMenu.Trigger class={children ? 'small' : 'quiet small icon'} aria-label={label}>
    {#if children}{@render children()}{:else}<Ellipsis />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Content class="menu" align="end" sideOffset={4} preventScroll={false}>
    {#each items as item, position (position)}
      <DropdownMenu.Item class="menu-item" disabled={item.disabled} onSelect={() => (chosen = item)}>
        {item.label}
      </DropdownMenu.Item>
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    z-index: 10;
    min-width: 12rem;
    max-width: min(26rem, 90vw);
    max-height: var(--bits-floating-available-height);
    padding: var(--space-1);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  :global(.menu-item) {
    padding: 0.35rem var(--space-3);
    border-radius: var(--radius-small);
    outline: none;
    cursor: pointer;
  }
  :global(.menu-item[data-highlighted]) {
    background: var(--accent-soft);
    color: var(--accent-text);
  }
  :global(.menu-item[data-disabled]) {
    opacity: 0.45;
    cursor: default;
  }
</style>
