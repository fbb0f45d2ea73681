<!-- A card's verdict as a badge. What is only likely has no colour. -->
<script lang="ts">
  import { isUnchecked, leaningOf, type Card } from '../../core/ideas';

  const { card }: { card: Card } = $props();
  const LABELS = {
    wrong: 'Wrong idea',
    'likely wrong': 'Likely wrong',
    unknown: '',
    'partly right': 'Partly right',
    'likely right': 'Likely right',
    right: 'Right',
  };
  const verdict = $derived(card.basis === 'marks' && isUnchecked(card) ? 'Marked wrong' : LABELS[leaningOf(card)]);
  const label = $derived(card.worth === undefined ? verdict : 'A point');
</script>

{#if label}<span class={['badge', card.verdict]}>{label}</span>{/if}
