<!-- Stands in for `ChartFrame`, which draws nothing until a browser has measured its width. -->
<script>
  import { getContext } from 'svelte';

  const { title, height, minWidth = 0, children } = $props();
  const width = $derived(Math.max(getContext('width'), minWidth));
  const drawnHeight = $derived(typeof height === 'number' ? height : height(width));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  {width}
  height={drawnHeight}
  font-family="sans-serif"
  font-size="12"
  aria-label={title}
>
  {@render children(width, drawnHeight)}
</svg>
