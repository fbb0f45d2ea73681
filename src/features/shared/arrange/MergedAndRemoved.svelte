<!-- Says what the teacher has merged or removed, and offers to take each back. -->
<script lang="ts">
  import { decided, fatesOf, KNOWN_AS, MERGED, REMOVED, unset, type Subject } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';
  import { namesIn } from './names';

  const { subjects = ['student', 'question'] }: { subjects?: Subject[] } = $props();
  const workspace = getWorkspace();
  const lists = $derived(
    subjects.map((subject) => {
      const { merged, removed } = fatesOf(subject, workspace.numbered, workspace.decisions);
      // Whatever was merged into a removed one comes back with it.
      const named = [...removed].filter((id) => decided(workspace.decisions, REMOVED[subject]).has(id));
      return { subject, merged: [...merged], removed: named };
    }),
  );
  const counts = $derived(
    lists.flatMap(({ subject, merged, removed }) => [
      ...(merged.length > 0 ? [`${plural(merged.length, subject)} merged`] : []),
      ...(removed.length > 0 ? [`${plural(removed.length, subject)} removed`] : []),
    ]),
  );
  let open = $state(false);

  function separate(subject: Subject, id: string): void {
    const isMerge = decided(workspace.decisions, MERGED[subject]).has(id);
    workspace.decide(`Separate ${subject}s`, [isMerge ? unset(MERGED[subject], id) : unset(KNOWN_AS, id)]);
  }
</script>

{#if counts.length > 0}
  <div class="row small muted no-print">
    <p>In this quiz: {counts.join(', ')}.</p>
    <button class="small" onclick={() => (open = true)}>Review</button>
  </div>
{/if}

{#if open}
  <Dialog title="Merged and removed" onclose={() => (open = false)}>
    <ul class="plain stack">
      {#each lists as { subject, merged, removed } (subject)}
        {const names = $derived(namesIn(workspace, subject))}
        {#each merged as [id, kept] (id)}
          <li>
            <div>
              <p class="clamp" dir="auto">{names.get(id)}</p>
              <p class="small muted clamp">Merged into {names.get(kept)}</p>
            </div>
            <button type="button" onclick={() => separate(subject, id)}> Separate </button>
          </li>
        {/each}
        {#each removed as id (id)}
          <li>
            <div>
              <p class="clamp" dir="auto">{names.get(id)}</p>
              <p class="small muted">Removed</p>
            </div>
            <button
              type="button"
              onclick={() => workspace.decide(`Bring back ${subject}`, [unset(REMOVED[subject], id)])}
            >
              Bring back
            </button>
          </li>
        {/each}
      {/each}
      {#if counts.length === 0}<li class="muted">Nothing is merged or removed.</li>{/if}
    </ul>
    {#snippet actions()}<button type="button" onclick={() => (open = false)}>Done</button>{/snippet}
  </Dialog>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
  }
</style>
