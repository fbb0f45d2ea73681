<script lang="ts">
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Question } from '../../core/gradebook';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { plural } from '../../ui/format';
  import { shortcuts } from '../../ui/shortcuts';

  const { question, waiting }: { question: Question; waiting: Map<string, number> } = $props();
  const workspace = getWorkspace();

  const ids = $derived([...waiting.keys()]);
  const left = $derived(ids.filter((id) => waiting.get(id)));
  const next = $derived(left.find((id) => ids.indexOf(id) > ids.indexOf(question.id)) ?? left.at(0));
  const onward = $derived(
    next === undefined ? workspace.link('marking', '-', 'export') : workspace.link('marking', next),
  );
  const whenDone = $derived(
    workspace.period
      ? `That is all of ${workspace.period.name}. Other periods may still have answers to mark.`
      : 'The marks are ready for your gradebook.',
  );
  const onkeydown = shortcuts(() => ({ enter: () => navigate(onward) }));
</script>

<svelte:window {onkeydown} />

<EmptyState title={next === undefined ? 'Everything is marked' : 'This question is marked'} level={3}>
  {next === undefined ? whenDone : `${plural(left.length, 'question')} to go.`}
  {#snippet actions()}
    <a class="button" href={workspace.link('marking', '-', 'review', question.id)}>Review marks</a>
    <a class="button" href={workspace.link('question', question.id)}>See what they thought</a>
    <a class="button primary" href={onward}>{next === undefined ? 'Export marks' : 'Next question'} <kbd>Enter</kbd></a>
  {/snippet}
</EmptyState>
