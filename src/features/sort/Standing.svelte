<!-- A card's verdict as a badge. What is only likely has no colour. -->
<script lang="ts">
  import { leaningOf, type Card } from '../../core/ideas';

  const { card }: { card: Card } = $props();
  const LABELS = {
    wrong: 'Wrong idea',
    'likely wrong': 'Likely wrong',
    unknown: '',
    'likely right': 'Likely right',
    right: 'Right',
  };
  const label = $derived(LABELS[leaningOf(card)]);
</script>

{#if label}<span class={['badge', card.verdict]}>{label}</span>{/if}
