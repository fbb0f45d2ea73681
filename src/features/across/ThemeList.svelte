<script lang="ts" generics="Item extends Theme">
  import type { Snippet } from 'svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import type { Theme } from './themes';

  interface Props {
    title: string;
    note?: string;
    themes: Item[];
    card: Snippet<[Item]>;
  }
  const { title, note, themes, card }: Props = $props();
  let shown = $state(6);
</script>

{#if themes.length > 0}
  <section class="stack" aria-label={title}>
    <div>
      <h2>{title}</h2>
      {#if note}<p class="muted">{note}</p>{/if}
    </div>
    <ul class="plain columns" style:--column="20rem">
      {#each themes.slice(0, shown) as theme (theme.key)}{@render card(theme)}{/each}
    </ul>
    <ShowMore total={themes.length} step={12} bind:shown />
  </section>
{/if}
