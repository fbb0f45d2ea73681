<script lang="ts">
  interface Props {
    legend: string;
    options: { value: string; label: string }[];
    chosen: string[];
  }
  let { legend, options, chosen = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each options as { value, label } (value)}
      <label><input type="checkbox" {value} bind:group={chosen} /><span class="clamp">{label}</span></label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0;
  }
  div {
    max-height: 45vh;
    overflow-y: auto;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) 0;
  }
</style>
