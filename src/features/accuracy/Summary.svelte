<script lang="ts">
  import { greatest } from 'd3';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { allSettings, type Setting, type Study } from '../../core/evaluation';
  import type { Evaluation } from './evaluation.svelte';
  import MethodPicker from './MethodPicker.svelte';
  import QuickTable from './QuickTable.svelte';
  import { settingLabel } from '../../state/methods/settings';
  import Threshold from './Threshold.svelte';
  import { verdictOf, type Scored } from './verdict';

  const { evaluation, study }: { evaluation: Evaluation; study: Study } = $props();
  const workspace = getWorkspace();

  function scored(setting: Setting): Scored | undefined {
    const summary = evaluation.summary(setting);
    return summary && { name: settingLabel(setting), summary };
  }

  const verdict = $derived.by(() => {
    const inUse = scored(evaluation.inUse);
    const choices = allSettings(evaluation.embeddings.map(({ choice }) => choice))
      .filter(({ method }) => method !== 'no-text')
      .flatMap((setting) => scored(setting) ?? []);
    const best = greatest(choices, ({ summary }) => summary.auc.mean);
    return inUse && verdictOf(study.size, inUse, evaluation.summary({ method: 'no-text' }), best);
  });
</script>

<section class="card stack" aria-label="What it means">
  {#if verdict}
    <h2>{verdict.headline}</h2>
    {#each verdict.details as detail, position (position)}<p>{detail}</p>{/each}
    {#if workspace.schoolClass.invented}
      <p class="small muted">
        These answers are invented, and tidier than real ones. Expect lower figures from your own class.
      </p>
    {/if}
  {:else}
    <p class="muted">Each method is shown four fifths of your marks, and has to predict the rest.</p>
  {/if}
</section>
<Threshold {evaluation} {study} />
<QuickTable {evaluation} size={study.size} />
<MethodPicker {evaluation} />
