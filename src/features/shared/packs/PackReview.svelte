<!-- The next pack that waits for review. The shell loads this once there is one. -->
<script lang="ts">
  import { namedOnDevice } from '../../../db/known-ideas';
  import { importingOf } from '../../../formats/pack/identity';
  import { closePack, offeredPack, type OfferedPack } from '../../../state/packs.svelte';
  import { reportProblem } from '../../../state/problems';
  import ReviewDialog from './ReviewDialog.svelte';

  const offer = $derived(offeredPack());

  function giveUp(pack: OfferedPack, error: unknown): undefined {
    reportProblem(error, 'The pack was not imported.');
    closePack(pack);
  }
  const prepared = $derived.by(() => {
    const pack = offer;
    return pack && importingOf(pack, namedOnDevice).catch((error: unknown) => giveUp(pack, error));
  });
</script>

{#key offer}
  {#await prepared then importing}
    {#if offer && importing}<ReviewDialog {offer} {importing} />{/if}
  {/await}
{/key}
