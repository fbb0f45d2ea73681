<script lang="ts">
  import { formatNumber } from '../../ui/format';

  const { score, max, suggested = false }: { score: number; max: number; suggested?: boolean } = $props();
  const outcome = $derived(score >= max ? 'right' : score > 0 ? 'caution' : 'wrong');
</script>

<span class={['badge', suggested ? 'suggested accent' : outcome]}>{formatNumber(score)} / {formatNumber(max)}</span>
