<!-- A training loss, drawn as far as training has got. -->
<script lang="ts">
  import { extent, line, scaleLinear } from 'd3';
  import type { TrainingStep } from '../core/embeddings/types';
  import type { TableData } from '../ui/DataTable.svelte';
  import { percent } from '../ui/format';
  import Axis from './frame/Axis.svelte';
  import ChartFrame from './frame/ChartFrame.svelte';
  import { AXIS_MARGIN } from './frame/margin';

  /** `steps` holds at least one. */
  const { steps }: { steps: TrainingStep[] } = $props();

  const LOSS = 'Bits a character';
  const bits = ({ loss }: TrainingStep): string => loss.toFixed(2);
  const [first, last] = $derived([steps[0], steps[steps.length - 1]]);
  const [lowest, highest] = $derived(extent(steps, ({ loss }) => loss) as [number, number]);
  const title = $derived(
    last.loss < first.loss
      ? `The loss has fallen from ${bits(first)} to ${bits(last)} bits a character`
      : `The loss is ${bits(last)} bits a character`,
  );
  const table = (): TableData => ({
    columns: ['Training done', LOSS],
    rows: steps.map((step) => [percent(step.share), bits(step)]),
  });
</script>

<ChartFrame {title} note="How surprised the LSTM is by each next character. Lower is better." {table} height={210}>
  {#snippet children(width, height)}
    {const x = $derived(scaleLinear([0, 1], [AXIS_MARGIN.left, width - AXIS_MARGIN.right]))}
    {const y = $derived(
      scaleLinear(
        [Math.max(0, Math.ceil(lowest - 1.2)), Math.ceil(highest + 0.01)],
        [height - AXIS_MARGIN.bottom, AXIS_MARGIN.top],
      ),
    )}
    {const curve = $derived(
      line<TrainingStep>(
        ({ share }) => x(share),
        ({ loss }) => y(loss),
      ),
    )}
    <Axis side="bottom" scale={x} across={y.range()} label="Training done" format={percent} />
    <Axis side="left" scale={y} across={x.range()} label={LOSS} />
    <path d={curve(steps)} fill="none" stroke="var(--accent)" stroke-width="2" stroke-linejoin="round" />
    <circle cx={x(last.share)} cy={y(last.loss)} r="3.5" fill="var(--accent)" />
    {#each steps as step (step.share)}
      <circle
        cx={x(step.share)}
        cy={y(step.loss)}
        r="8"
        fill="transparent"
        data-tip="{bits(step)} bits at {percent(step.share)}"
      />
    {/each}
  {/snippet}
</ChartFrame>
