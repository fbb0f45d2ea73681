<script lang="ts">
  const { text, open = false }: { text: string | undefined; open?: boolean } = $props();
</script>

{#if text}
  <details class="small" {open}>
    <summary>The mark scheme’s text</summary>
    <p dir="auto">{text}</p>
  </details>
{/if}

<style>
  p {
    margin-top: var(--space-1);
    white-space: pre-wrap;
  }
</style>
