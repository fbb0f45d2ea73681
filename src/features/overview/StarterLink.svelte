<script lang="ts">
  import { addressOf, type Subject } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';

  const { subject }: { subject: Subject } = $props();
  const workspace = getWorkspace();
</script>

<a class="button small no-print" href={workspace.link('present', ...addressOf(subject))}>Open its starter</a>
