<!-- The Lewis scorer's reading of one answer, point by point. It shows nothing under another scorer. -->
<script lang="ts">
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { decided, SCORER_CHOICES, type Question } from '../../../core/gradebook';
  import { LEWIS_KEY, lewisReader, rubricOf, type Standing } from '../../../core/scoring';
  import Quote from '../../../ui/Quote.svelte';

  const STANDINGS: Record<Standing, { label: string; look?: string }> = {
    met: { label: 'Met', look: 'right' },
    broken: { label: 'Broken', look: 'wrong' },
    missing: { label: 'Not shown' },
    unsure: { label: 'Unsure', look: 'caution' },
  };

  const { question, text = '' }: { question: Question; text?: string } = $props();
  const workspace = getWorkspace();
  const isChosen = $derived(decided(workspace.decisions, SCORER_CHOICES).get(question.id)?.key === LEWIS_KEY);
  const read = $derived(isChosen ? lewisReader(question) : undefined);
  const points = $derived(read && text.trim() ? rubricOf(read(text)) : []);
</script>

{#if points.length > 0}
  <section class="card stack" aria-label="Lewis rubric">
    <h3>Lewis rubric</h3>
    <ul class="plain stack">
      {#each points as { name, standing, sentence, note } (name)}
        <li>
          <p class="point">
            {name}
            <span class={['badge', 'suggested', STANDINGS[standing].look]}>{STANDINGS[standing].label}</span>
          </p>
          {#if sentence}<div class="small">
              <Quote text={text.slice(sentence.start, sentence.end)} lines={4} />
            </div>{/if}
          {#if note}<p class="small muted">{note}</p>{/if}
        </li>
      {/each}
    </ul>
    <p class="small muted">Full marks need all three.</p>
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
    padding-block: var(--space-3);
  }
  .point {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .badge {
    flex: none;
    border-color: currentColor;
  }
</style>
