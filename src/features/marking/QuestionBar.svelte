<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import type { Question } from '../../core/gradebook';
  import { formatNumber, shorten } from '../../ui/format';
  import Meter from '../../ui/Meter.svelte';
  import { questionLabel } from '../shared/labels';
  import { namesHidden, toggleNames } from '../shared/authors.svelte';
  import { shortcuts } from '../../ui/shortcuts';

  interface Props {
    question: Question;
    waiting: Map<string, number>;
    linkTo: (question: string) => string;
  }
  const { question, waiting, linkTo }: Props = $props();
  const workspace = getWorkspace();

  const { questions } = $derived(workspace.gradebook);
  const position = $derived(questions.findIndex(({ id }) => id === question.id));
  const total = $derived(workspace.shown.answersTo(question.id).length);
  const marked = $derived(total - (waiting.get(question.id) ?? 0));

  const open = (index: number): void => questions[index] && navigate(linkTo(questions[index].id));
  const onkeydown = shortcuts(() => ({ p: () => open(position - 1), n: () => open(position + 1), h: toggleNames }));
</script>

<svelte:window {onkeydown} />

<div class="row">
  <button
    class="icon"
    aria-label="Previous question"
    title="Previous question (P)"
    disabled={position === 0}
    onclick={() => open(position - 1)}
  >
    <ChevronLeft />
  </button>
  <button
    class="icon"
    aria-label="Next question"
    title="Next question (N)"
    disabled={position === questions.length - 1}
    onclick={() => open(position + 1)}
  >
    <ChevronRight />
  </button>
  <select aria-label="Question" value={position} onchange={(event) => open(event.currentTarget.selectedIndex)}>
    {#each questions as each, index (each.id)}
      {const left = $derived(waiting.get(each.id))}
      <option value={index}>{left ? `${formatNumber(left)} left` : 'Done'} · {shorten(questionLabel(each), 80)}</option>
    {/each}
  </select>
  <div class="progress">
    <span class="small muted">{formatNumber(marked)} of {formatNumber(total)} marked</span>
    <Meter share={total ? marked / total : 0} />
  </div>
  <button aria-pressed={namesHidden()} onclick={toggleNames}>Hide names <kbd>H</kbd></button>
</div>

<style>
  select {
    flex: 0 1 24rem;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .progress {
    display: grid;
    width: 10rem;
    margin-inline: var(--space-2) auto;
  }
</style>
