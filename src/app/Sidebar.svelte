<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Menu from '@lucide/svelte/icons/menu';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import School from '@lucide/svelte/icons/school';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Component } from 'svelte';
  import EncoderStatus from './EncoderStatus.svelte';
  import { importFiles } from '../state/importer.svelte';
  import BackupReminder from './BackupReminder.svelte';
  import Brand from '../ui/Brand.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { linkTo, linkToNewPaper, navigate, route, type ScreenName } from '../state/route.svelte';
  import { ACCURACY, WEEK } from './screens';
  import { getWorkspace } from '../state/workspace.svelte';

  const { current }: { current: ScreenName } = $props();
  const workspace = getWorkspace();

  const origin = $derived(workspace.isOnPaper ? 'paper' : 'file');

  // On a narrow screen the navigation is folded away, and folds again once it has led somewhere.
  let unfolded = $derived.by(() => {
    void route();
    return false;
  });
</script>

{#snippet link({ name, label, icon: Icon }: { name: ScreenName; label: string; icon?: Component })}
  <a
    onclick={() => (unfolded = false)}
    href={workspace.link(name)}
    aria-current={name === current ? 'page' : undefined}
  >
    <Icon />{label}
  </a>
{/snippet}

<header class={['no-print', { unfolded }]}>
  <button class="quiet fold" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}><Menu /> Menu</button>
  <div class="folds"><Brand /></div>

  <div class="class folds">
    <p class="name" title={workspace.schoolClass.name}>{workspace.schoolClass.name}</p>
    {#if workspace.schoolClass.invented}<span class="badge">Invented data</span>{/if}
    <select
      aria-label="Quiz"
      value={workspace.assessment.id}
      onchange={(event) => navigate(linkTo(event.currentTarget.value, current))}
    >
      {#each workspace.assessments as { id, title } (id)}
        <option value={id}>{title}</option>
      {/each}
    </select>
    <FileButton class="quiet small" multiple onfiles={(files) => importFiles(files, workspace.schoolClass.id)}>
      <Plus /> Add or update a quiz
    </FileButton>
    <a class="button quiet small on-paper" href={linkToNewPaper(workspace.schoolClass.id)}>
      <Plus /> Add a quiz on paper
    </a>
  </div>

  <nav class="folds" aria-label="Screens">
    {#each WEEK as { title, screens }, step (title)}
      <div role="group" aria-labelledby="step-{step}">
        <p id="step-{step}">{title}</p>
        {#each screens as screen (screen.name)}
          {#if (screen.only ?? origin) === origin || screen.name === current}{@render link(screen)}{/if}
        {/each}
        {#if step === WEEK.length - 1}<a href="#/department"><School />Department</a>{/if}
      </div>
    {/each}
    <div class="foot small">
      <a href="#/bank">Bank</a>
      <a href="#/settings">Settings</a>
      {@render link(ACCURACY)}
    </div>
  </nav>

  <div class="reminder"><BackupReminder /></div>
  <div class="folds"><EncoderStatus /></div>

  <div class="row history">
    <span class="saved small muted">
      {#if workspace.saving}Saving…{:else}<Check /> Saved{/if}
    </span>
    <button
      class="quiet icon"
      aria-label="Undo"
      title="Undo {workspace.undoLabel ?? ''} (Ctrl+Z)"
      disabled={!workspace.undoLabel}
      onclick={() => workspace.undo()}
    >
      <Undo />
    </button>
    <button
      class="quiet icon"
      aria-label="Redo"
      title="Redo {workspace.redoLabel ?? ''} (Ctrl+Y)"
      disabled={!workspace.redoLabel}
      onclick={() => workspace.redo()}
    >
      <Redo />
    </button>
  </div>
</header>

<style>
  header {
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100vh;
    padding: var(--space-3) var(--space-3) var(--space-2);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }
  .class {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: var(--space-1);
    max-width: 100%;
  }
  .name {
    max-width: 100%;
    padding-inline: var(--space-2);
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .badge {
    margin-left: var(--space-2);
  }
  .on-paper {
    margin-top: calc(-1 * var(--space-1));
  }
  select {
    width: 100%;
    text-overflow: ellipsis;
  }
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
  }
  nav p {
    padding: 0 var(--space-2) 2px;
    color: var(--text-muted);
    font-size: 0.75rem;
  }
  nav a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
    color: var(--text);
    font-weight: 500;
    text-decoration: none;
  }
  nav a:hover {
    background: var(--hover);
  }
  nav a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent-text);
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    margin: auto 0 0 2px;
  }
  .foot a {
    padding-inline: 0.375rem;
  }
  .foot a:not([aria-current]) {
    color: var(--text-muted);
    font-weight: 400;
  }
  .history {
    gap: 0;
    margin-top: calc(-1 * var(--space-3));
  }
  .saved {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }
  .fold,
  .reminder:empty {
    display: none;
  }
  .reminder {
    display: grid;
    margin-block: calc(-1 * var(--space-3));
  }
  @media (width < 56rem) {
    header {
      position: static;
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: var(--space-2);
      height: auto;
      padding: var(--space-1) var(--space-2);
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .fold {
      display: inline-flex;
      min-height: 2.5rem;
    }
    .history {
      grid-area: 1 / 2;
      justify-self: end;
      margin-top: 0;
    }
    .folds,
    .reminder {
      grid-column: 1 / -1;
      margin-block: 0;
    }
    header:not(.unfolded) .folds {
      display: none;
    }
    nav a {
      padding-block: 0.6rem;
    }
  }
</style>
