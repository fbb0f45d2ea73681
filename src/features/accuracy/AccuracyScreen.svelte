<script lang="ts">
  import { routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { REPEATS, shortfallOf } from '../../core/evaluation';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import AllMethods from './AllMethods.svelte';
  import { evaluationOf } from './evaluation.svelte';
  import MethodPicker from './MethodPicker.svelte';
  import Summary from './Summary.svelte';
  import TooLittle from './TooLittle.svelte';

  const TABS = [
    { path: [], label: 'Summary' },
    { path: ['methods'], label: 'All methods' },
    { path: ['embeddings'], label: 'Embeddings', load: () => import('./Embeddings.svelte') },
    { path: ['scorer'], label: 'Published scorer', load: () => import('./published/ValidationPanel.svelte') },
    { path: ['topics'], label: 'Topic methods', load: () => import('./TopicEvaluationPanel.svelte') },
  ];

  const workspace = getWorkspace();
  const tab = $derived(TABS.find(({ path }) => path[0] === routeParams()[0]) ?? TABS[0]);
  const evaluating = $derived(tab.load === undefined);
  const evaluation = evaluationOf(workspace, () => evaluating);
  const study = $derived(evaluation.preparing.result);
  const shortfall = $derived(study && shortfallOf(study.size));
  const quickDone = $derived(evaluation.quick.every((setting) => evaluation.summary(setting)));
</script>

<Page title="Accuracy" lead="How far the suggested marks can be trusted, measured on this quiz’s own marks.">
  {#snippet actions()}
    <JobStatus
      label={quickDone ? `Filling in all ${REPEATS} repeats` : 'A first quick check'}
      job={evaluation.running}
    />
  {/snippet}
  <Tabs
    label="Accuracy"
    aside={{ from: 1, caption: 'For researchers:' }}
    tabs={TABS.map((one) => ({
      label: one.label,
      href: workspace.link('accuracy', ...one.path),
      current: one === tab,
    }))}
  />
  {#if tab.load}
    {#key tab}<Lazy load={tab.load} />{/key}
  {:else if !study || evaluation.preparing.status === 'failed'}
    <JobStatus label="Gathering the marked answers" job={evaluation.preparing} />
  {:else if shortfall}
    <TooLittle {shortfall} accepted={evaluation.accepted} />
    <MethodPicker {evaluation} />
  {:else if tab === TABS[0]}
    <Later heavy={workspace.isLarge}><Summary {evaluation} {study} /></Later>
  {:else}
    <AllMethods {evaluation} {study} />
  {/if}
</Page>
