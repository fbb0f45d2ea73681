<script lang="ts">
  import { surenessOf, turnsOnNegation, type Proposal } from '../../core/scoring';
  import { percent } from '../../ui/format';

  const { proposal }: { proposal: Proposal } = $props();
  const sureness = $derived(surenessOf(proposal));
</script>

<span class={['badge', { right: sureness === 'Sure', caution: sureness === 'Unsure' }]}>
  {sureness} · {turnsOnNegation(proposal) ? 'a “not” may change it' : percent(Math.min(0.99, proposal.confidence))}
</span>
