<script lang="ts">
  import { plural } from '../../../ui/format';

  const { wrong, marks }: { wrong?: boolean; marks?: number } = $props();
</script>

<span class={['badge', { wrong, right: wrong === false }]}>
  {wrong === undefined ? 'Not judged' : wrong ? 'Wrong' : 'Right'}{marks ? `, ${plural(marks, 'mark')}` : ''}
</span>
