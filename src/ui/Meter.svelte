<!-- A share drawn as a bar, for use beside the figure that it shows. -->
<script lang="ts">
  const { share, colour = 'var(--accent)' }: { share: number; colour?: string } = $props();
</script>

<span class="track" aria-hidden="true"><span style:width="{100 * share}%" style:background={colour}></span></span>

<style>
  span {
    display: block;
    height: 6px;
    max-width: 100%;
    border-radius: 3px;
    print-color-adjust: exact;
  }
  .track {
    min-width: 3rem;
    background: var(--hover);
  }
</style>
