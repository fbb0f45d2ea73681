<!-- What other full marks would do to the marks already given. Those by points stop at full marks, so they may rise or fall. -->
<script lang="ts">
  import { editQuestion, mostByPoints, pointsOf, type Question } from '../../../core/gradebook';
  import { effectsOf } from '../../../core/markscheme';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber } from '../../../ui/format';
  import { effectOfMaximum } from '../raising';
  import MarkChanges from './MarkChanges.svelte';

  const { question, max }: { question: Question; max: number } = $props();
  const workspace = getWorkspace();
  const { arranged, decisions } = $derived(workspace);
  const effects = $derived(effectsOf(arranged, decisions, [editQuestion(decisions, question.id, { max })]));
  const kept = $derived(effectOfMaximum(workspace.answersTo(question.id), question.max, max));
  const reach = $derived(mostByPoints({ ...question, max }));
</script>

{#if pointsOf(question).length > 0 && reach < max}
  <p class="callout caution" role="status">
    The points come to {formatNumber(reach)}, so they cannot reach {formatNumber(max)} until you edit the mark scheme.
  </p>
{/if}
{#if kept}<p class="callout caution" role="status">{kept}</p>{/if}
{#if effects.changed.length > 0}<MarkChanges {effects} />{/if}
