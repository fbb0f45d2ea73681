<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { OpenQuiz } from '../services/bank/lent';
  import { directionOf, isTyping } from '../ui/keyboard';
  import Lazy from '../ui/Lazy.svelte';
  import { offeredPack } from '../state/packs.svelte';
  import { route } from '../state/route.svelte';
  import { SCREENS } from './screens';
  import Sidebar from './Sidebar.svelte';
  import { setWorkspace, Workspace } from '../state/workspace.svelte';

  const { open }: { open: OpenQuiz } = $props();
  const workspace = setWorkspace(new Workspace(untrack(() => open)));
  $effect(() => untrack(() => workspace.follow()));

  // Without this, a browser short of space may clear the teacher's work.
  if (!workspace.schoolClass.invented) void navigator.storage?.persist?.();

  const screen = $derived.by(() => {
    const current = route();
    return SCREENS.find(({ name }) => current.page === 'quiz' && name === current.screen) ?? SCREENS[0];
  });

  const periodBar = (): Promise<{ default: Component }> => import('../features/shared/periods/PeriodBar.svelte');

  let main: HTMLElement;
  $effect(() => {
    void screen;
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  function onkeydown(event: KeyboardEvent): void {
    const direction = directionOf(event);
    if (!direction || isTyping(event)) return;
    event.preventDefault();
    workspace[direction]();
  }
</script>

<svelte:head><title>{screen.label} · {workspace.assessment.title} · Reteach</title></svelte:head>
<svelte:window {onkeydown} />

<div class="shell">
  <Sidebar current={screen.name} />
  <main bind:this={main} tabindex="-1">
    {#if workspace.periods.length > 0}<Lazy load={periodBar} />{/if}
    <Lazy load={screen.load} />
  </main>
</div>
{#if offeredPack()}<Lazy load={() => import('../features/shared/packs/PackReview.svelte')} />{/if}

<style>
  .shell {
    display: grid;
    grid-template-columns: 13.5rem minmax(0, 1fr);
    min-height: 100vh;
  }
  main {
    width: 100%;
    max-width: 84rem;
    margin-inline: auto;
    padding: var(--space-5) var(--space-6) var(--space-7);
    outline: none;
  }
  @media (width < 56rem), print {
    .shell {
      display: block;
    }
    main {
      padding: var(--space-4);
    }
  }
</style>
