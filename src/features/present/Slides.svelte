<!-- Covers the whole window, so that nothing with a name on it shows. -->
<script lang="ts">
  import type { Slide as Description } from '../../core/ideas';
  import { modal } from '../../ui/modal';
  import { fitType } from './fit';
  import Slide from './Slide.svelte';

  const { slides, onclose }: { slides: Description[]; onclose: () => void } = $props();

  let position = $state(0);
  const step = (by: number): void => void (position = Math.max(0, Math.min(slides.length - 1, position + by)));

  // A presenter's remote sends Page Down and Page Up.
  const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
</script>

<dialog {@attach modal} class="no-print" aria-label="Slides" {onclose} onkeydown={({ key }) => step(STEPS[key] ?? 0)}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stage" role="group" aria-label="Slide" aria-live="polite" tabindex="0">
    {#key position}<div {@attach fitType}><Slide slide={slides[position]} /></div>{/key}
  </div>
  <div class="row controls">
    <button class="quiet" onclick={onclose}>Close</button>
    <button aria-disabled={position === 0} onclick={() => step(-1)}>Back</button>
    <span class="muted">{position + 1} / {slides.length}</span>
    <!-- svelte-ignore a11y_autofocus -->
    <button autofocus aria-disabled={position === slides.length - 1} onclick={() => step(1)}>
      {slides[position].asks ? 'Show the answer' : 'Next'}
    </button>
  </div>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 3vh 6vw var(--space-4);
    border: 0;
    background: var(--page);
    color: var(--text);
  }
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
    font-size: max(1rem, var(--fit, 1) * max(1.1rem, min(2.3vw, 4.1vh)));
  }
  .stage > div {
    margin-block: auto;
  }
  .controls {
    justify-content: end;
    margin-top: var(--space-3);
  }
</style>
