<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { importing } from './importer.svelte';
</script>

{#if importing.problem}
  <Dialog title="This file could not be read" onclose={() => (importing.problem = '')}>
    <p role="alert">{importing.problem}</p>
  </Dialog>
{/if}
