<!-- The question's wrong ideas, which are ticked beside its points. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { checklistOf, decided, IDEAS } from '../../../core/gradebook';
  import { plainName } from '../../../core/ideas';
  import { SCHEME_LIMITS } from '../../../core/markscheme';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { plural } from '../../../ui/format';
  import type { SchemeDraft } from './draft.svelte';

  const { draft }: { draft: SchemeDraft } = $props();
  const workspace = getWorkspace();
  const stored = $derived(
    checklistOf(draft.question)
      .filter(({ id, wrong }) => wrong && !draft.droppedWrong.includes(id))
      .map(({ id }) => ({ id, name: decided(workspace.decisions, IDEAS).get(id)?.name || 'Unnamed idea' })),
  );
  const fresh = $derived(
    draft.newWrong.filter((name) => !stored.some((idea) => plainName(idea.name) === plainName(name))),
  );
  const ideas = $derived<{ id?: string; name: string }[]>([...stored, ...fresh.map((name) => ({ name }))]);
  let typed = $state('');
  let field: HTMLInputElement;

  /** Adds whatever has been typed. */
  export function add(): void {
    if (typed.trim()) draft.addWrong(typed.trim());
    typed = '';
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !typed.trim()) return;
    event.preventDefault();
    add();
  }

  function remove(name: string, id?: string): void {
    draft.removeWrong(name, id);
    field.focus();
  }
</script>

<div class="stack">
  <h3>Wrong ideas to tick</h3>
  {#if ideas.length > 0}
    <ul class="plain">
      {#each ideas as { id, name }, at (at)}
        {const ticks = $derived(draft.ticksOf(id))}
        <li class="row">
          <bdi>{name}</bdi>
          {#if ticks > 0}
            <span class="small muted">{plural(ticks, 'answer')}</span>
          {:else}
            <button
              type="button"
              class="quiet icon"
              aria-label="Remove ‘{name}’"
              title="Remove"
              onclick={() => remove(name, id)}
            >
              <Trash />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <input
      bind:this={field}
      bind:value={typed}
      dir="auto"
      aria-label="A wrong idea"
      placeholder="Something that students wrongly think"
      maxlength={SCHEME_LIMITS.pointLength}
      onkeydown={addOnEnter}
    />
    <button type="button" aria-label="Add the wrong idea" onclick={add}>Add</button>
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  li {
    min-height: 2rem;
  }
  bdi,
  input {
    flex: 1;
    min-width: 0;
  }
</style>
