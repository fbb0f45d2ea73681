<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import type { Proposal } from '../../core/scoring';
  import { formatNumber } from '../../ui/format';
  import Sureness from './Sureness.svelte';

  const { question, proposal, onaccept }: { question: Question; proposal: Proposal; onaccept: () => void } = $props();
</script>

<div class="callout suggested row spread" role="status" aria-label="Suggestion">
  <p class="row">
    Suggested <strong>{formatNumber(proposal.score)} / {formatNumber(question.max)}</strong>
    <Sureness {proposal} />
  </p>
  <button class="primary" onclick={onaccept}>Accept <kbd>Y</kbd></button>
</div>

<style>
  .callout {
    min-height: 3.5rem;
    padding-block: var(--space-2);
    background: var(--accent-soft);
  }
  strong {
    font-size: var(--text-large);
    font-weight: 600;
  }
</style>
