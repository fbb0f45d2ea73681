<script lang="ts">
  import { sum } from 'd3-array';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { outdatedMarks, waitingCounts } from '../../core/gradebook';
  import { plural } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';

  const workspace = getWorkspace();
  const waiting = $derived([...waitingCounts(workspace.shown).values()].filter((count) => count > 0));
  const left = $derived(sum(waiting));
  const marked = $derived(workspace.shown.gradebook.answers.length - left);
  const changed = $derived(outdatedMarks(workspace.shown.gradebook, workspace.decisions).length);
</script>

<section class="card stack" aria-labelledby="marking-left">
  <h2 id="marking-left">Marking</h2>
  {#if left > 0}
    <p><strong>{plural(left, 'answer')}</strong> left, in {plural(waiting.length, 'question')}</p>
    {#if marked > 0}<Meter share={marked / (marked + left)} />{/if}
  {:else}
    <p class="muted">Nothing is left to mark.</p>
  {/if}
  {#if changed > 0}<p class="callout caution small">{plural(changed, 'answer')} changed after you marked.</p>{/if}
  {#if left > 0}
    <a class="button" href={workspace.link(workspace.isOnPaper ? 'papers' : 'marking')}>
      {marked > 0 ? 'Carry on marking' : 'Start marking'}
    </a>
  {:else if marked > 0}
    <a class="button" href={workspace.link('marking', '-', 'export')}>Export marks</a>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }
  a {
    align-self: start;
    margin-top: var(--space-1);
  }
</style>
