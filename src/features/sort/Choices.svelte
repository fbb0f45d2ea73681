<!-- A list to tap, whose first nine items the digits press. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import KeyButton from './KeyButton.svelte';
  import { digitAt } from './shortcuts';

  interface Props {
    label: string;
    items: Item[];
    /** How many show at first. */
    first: number;
    /** Makes each item a switch. */
    isOn?: (item: Item) => boolean;
    onpick: (item: Item) => void;
    children: Snippet<[Item]>;
  }
  const { label, items, first, isOn, onpick, children }: Props = $props();
  /** More switches than this would not be in view together in one column. */
  const TALL = 12;
  let shown = $derived.by(() => {
    void items;
    return first;
  });
</script>

<ul class={['plain', { paired: isOn && items.length > TALL }]} aria-label={label}>
  {#each items.slice(0, shown) as item, position (item)}
    <li>
      <KeyButton
        key={digitAt(position)}
        repeats={Boolean(isOn)}
        aria-pressed={isOn?.(item)}
        onpress={() => onpick(item)}
      >
        {@render children(item)}
      </KeyButton>
    </li>
  {/each}
</ul>
<ShowMore total={items.length} step={Math.max(first, 20)} bind:shown />

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .paired {
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  }
  li > :global(button) {
    gap: var(--space-2);
    width: 100%;
    height: 100%;
    border-color: var(--line);
    font-weight: 400;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  li > :global(button[aria-pressed='true']) {
    border-color: transparent;
    background: var(--sunken);
    color: var(--text-muted);
  }
  @media (pointer: coarse) {
    li > :global(button) {
      min-height: 2.75rem;
    }
  }
</style>
