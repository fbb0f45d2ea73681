<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isPoint } from '../../core/gradebook';
  import { readableMaths } from '../../core/text';
  import type { ListedScheme } from '../../db/bank/list';
  import { formatDate, plural, shorten } from '../../ui/format';
  import { quizzesNamed } from '../shared/bank/words';
  import VerdictBadge from '../shared/packs/VerdictBadge.svelte';

  const { scheme, onedit, ondelete }: { scheme: ListedScheme; onedit: () => void; ondelete: () => void } = $props();
  const MOST_SHOWN = 6;
  const label = $derived(shorten(scheme.text, 80));
  const named = $derived(scheme.ideas.filter(({ name }) => name));
  const rest = $derived(
    [
      named.length > MOST_SHOWN && plural(named.length - MOST_SHOWN, 'more idea'),
      scheme.ideas.length > named.length && `${plural(scheme.ideas.length - named.length, 'idea')} not named yet`,
    ].filter(Boolean),
  );
  const facts = $derived(
    [
      `From ${quizzesNamed(scheme.askedIn)}`,
      scheme.max && plural(scheme.max, 'mark'),
      scheme.hasKeptAnswers ? 'has nameless examples' : scheme.marked && 'has marked answers',
      `changed ${formatDate(scheme.changedAt)}`,
    ].filter(Boolean),
  );
</script>

<article class="card stack" aria-label={label}>
  <div class="head">
    <h2 class="clamp" dir="auto">{readableMaths(scheme.text)}</h2>
    <button class="quiet icon" aria-label="Edit {label}" title="Edit" onclick={onedit}><Pencil /></button>
    <button class="quiet icon" aria-label="Delete {label}" title="Delete" onclick={ondelete}><Trash /></button>
  </div>
  {#if scheme.goesWith}<p class="clamp"><span class="muted">Goes with:</span> {readableMaths(scheme.goesWith)}</p>{/if}
  {#if scheme.reference}
    <p class="clamp"><span class="muted">Model answer:</span> {readableMaths(scheme.reference)}</p>
  {:else if scheme.pickedIn}
    <p class="muted">Model answer: the one that you picked in {scheme.pickedIn}.</p>
  {/if}
  {#if scheme.markScheme && !scheme.ideas.some(isPoint)}
    <p class="clamp"><span class="muted">Mark scheme:</span> {scheme.markScheme}</p>
  {/if}
  {#if scheme.ideas.length > 0}
    <ul class="plain">
      {#each named.slice(0, MOST_SHOWN) as { id, name, wrong, marks, starter } (id)}
        <li>
          <VerdictBadge {wrong} marks={marks && scheme.max && marks * scheme.max} />
          <span class="clamp" dir="auto">{name}</span>
          {#if starter}<span class="badge">Starter</span>{/if}
        </li>
      {/each}
      {#if rest.length > 0}<li class="muted">{rest.join(', and ')}</li>{/if}
    </ul>
  {/if}
  <p class="small muted">{facts.join(' · ')}</p>
</article>

<style>
  article {
    --gap: var(--space-2);
  }
  .head {
    display: flex;
    align-items: center;
    margin-block: calc(-1 * var(--space-1));
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: var(--text-body);
  }
  ul {
    display: grid;
    gap: var(--space-1);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    min-width: 0;
  }
</style>
