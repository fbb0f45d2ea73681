<!-- Progress with Cancel while a job runs, and a way to start again if it stopped. Nothing once it is done. -->
<script lang="ts">
  interface Props {
    /** Reads like "Finding patterns". */
    label: string;
    job: {
      status: string;
      result?: unknown;
      progress?: number;
      problem: string;
      cancel: () => void;
      restart: () => unknown;
    };
  }
  const { label, job }: Props = $props();
</script>

{#if job.status === 'running'}
  <div class={['row running no-print', { 'card again': job.result !== undefined }]} role="status">
    <span class="muted">{label}…</span>
    {#if job.progress === undefined}
      <progress aria-label={label}></progress>
    {:else}
      <progress aria-label={label} value={job.progress}></progress>
    {/if}
    <button type="button" class="small" onclick={() => job.cancel()}>Cancel</button>
  </div>
{:else if job.status === 'cancelled'}
  <p class="callout row spread" role="status">
    {label} was cancelled.
    <button type="button" class="small" onclick={() => job.restart()}>Start again</button>
  </p>
{:else if job.status === 'failed'}
  <p class="callout wrong row spread" role="alert">
    {job.problem}
    <button type="button" class="small" onclick={() => job.restart()}>Try again</button>
  </p>
{/if}

<style>
  /* A job that ends within a blink never shows. */
  .running {
    animation: appear 0.3s step-end;
  }
  /* Over results that are in use, it floats, so that nothing moves under the pointer. */
  .again {
    position: fixed !important;
    top: var(--space-2);
    left: 50%;
    z-index: 5;
    padding: var(--space-1) var(--space-3);
    box-shadow: var(--shadow);
  }
  @keyframes appear {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
