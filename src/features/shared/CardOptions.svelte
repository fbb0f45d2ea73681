<!-- Which option or number a card stands for, where its name does not say. -->
<script lang="ts">
  import { optionsOn, type Card } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { shorten } from '../../ui/format';

  const { card }: { card: Card } = $props();
  const workspace = getWorkspace();
  const options = $derived(optionsOn(workspace, card));
  const question = $derived(workspace.questions.get(card.question));
</script>

{#if options.length > 0}
  <p class="small">
    <span class="muted">{question?.kind === 'choice' ? 'Option chosen' : 'Answer given'}:</span>
    <span dir="auto">{options.map((option) => shorten(option, 80)).join(' · ')}</span>
  </p>
{/if}
