<!-- One slide, at its parent's size of type. -->
<script lang="ts">
  import type { Slide } from '../../core/ideas';

  const { slide }: { slide: Slide } = $props();
</script>

<div class="slide">
  <h2>{slide.title}</h2>
  {#each slide.lines as { role, lead, mark, text }, position (position)}
    {#if role === 'quote'}
      <blockquote dir="auto">{text}</blockquote>
    {:else}
      <p class={role}>
        {#if mark}<strong>{mark}</strong>{/if}
        <span>
          {#if lead}<span class="lead">{lead}</span>{/if} <span dir="auto">{text}</span>
        </span>
      </p>
    {/if}
  {/each}
</div>

<style>
  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    line-height: 1.3;
  }
  h2 {
    color: var(--accent-text);
    font-size: 1.2em;
  }
  p {
    display: flex;
    gap: 0.7em;
  }
  strong {
    flex: 0 0 1em;
  }
  span {
    display: block;
    flex: 1;
    min-width: 0;
  }
  [dir] {
    white-space: pre-line;
  }
  .context,
  .main,
  .text {
    margin-bottom: 0.3em;
  }
  .main [dir] {
    font-size: 1.35em;
    font-weight: 600;
    line-height: 1.2;
  }
  .lead {
    color: var(--text-muted);
    font-size: 0.8em;
  }
  blockquote {
    padding-inline-start: 0.7em;
    border-inline-start: 0.2em solid var(--accent);
  }
  .option,
  .passed,
  .right,
  .wrong {
    padding: 0.3em 0.7em;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .passed {
    color: var(--text-muted);
  }
  .right {
    background: var(--right-soft);
    color: var(--right);
  }
  .wrong {
    background: var(--wrong-soft);
    color: var(--wrong);
  }
</style>
