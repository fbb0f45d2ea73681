<!-- The parts of a screen, each with its own address. -->
<script lang="ts">
  interface Props {
    label: string;
    tabs: { label: string; href: string; current: boolean }[];
    /** Sets the tabs from this position on a step back, under a caption. */
    aside?: { from: number; caption: string };
  }
  const { label, tabs, aside }: Props = $props();
</script>

<nav class="tabs row no-print" aria-label={label}>
  {#each tabs as tab, position (tab.href)}
    {#if position === aside?.from}<span class="small muted">{aside.caption}</span>{/if}
    <a href={tab.href} aria-current={tab.current ? 'page' : undefined}>{tab.label}</a>
  {/each}
</nav>

<style>
  nav {
    --gap: 0 var(--space-5);
    align-items: baseline;
    border-bottom: 1px solid var(--line);
  }
  a {
    margin-bottom: -1px;
    padding-block: var(--space-2);
    border-bottom: 2px solid transparent;
    color: var(--text-muted);
    font-weight: 500;
    text-decoration: none;
  }
  span {
    margin-inline-start: auto;
  }
  span ~ a {
    font-size: var(--text-small);
    font-weight: 400;
  }
  a:hover,
  a[aria-current] {
    color: var(--text);
  }
  a[aria-current] {
    border-color: var(--accent);
  }
</style>
