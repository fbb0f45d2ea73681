<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import {
    editQuestion,
    mayShowIdeas,
    waitingCounts,
    type Question,
    type QuestionEdit,
    type QuestionKind,
  } from '../../core/gradebook';
  import { readableMaths } from '../../core/text';
  import { shorten } from '../../ui/format';
  import TextDialog from '../../ui/TextDialog.svelte';
  import { questionLabel } from '../shared/labels';
  import MarkSchemeButton from '../shared/markscheme/MarkSchemeButton.svelte';
  import PairLinks from './PairLinks.svelte';
  import QuestionMenu from './QuestionMenu.svelte';

  const { question }: { question: Question } = $props();
  const workspace = getWorkspace();
  const KINDS: Record<QuestionKind, string> = { written: 'Written answers', choice: 'Choice', marks: 'Marks only' };

  const { questions } = $derived(workspace.gradebook);
  const position = $derived(questions.findIndex(({ id }) => id === question.id));
  const unmarked = $derived(waitingCounts(workspace.shown).get(question.id) ?? 0);
  let editingReference = $state(false);

  const open = (index: number): void => navigate(workspace.link('question', questions[index].id));
  const edit = (label: string, change: QuestionEdit): void =>
    workspace.decide(label, [editQuestion(workspace.decisions, question.id, change)]);
</script>

<div class="row no-print">
  <button class="icon" aria-label="Previous question" disabled={position === 0} onclick={() => open(position - 1)}>
    <ChevronLeft />
  </button>
  <button
    class="icon"
    aria-label="Next question"
    disabled={position === questions.length - 1}
    onclick={() => open(position + 1)}
  >
    <ChevronRight />
  </button>
  <select
    class="picker"
    aria-label="Question"
    value={position}
    onchange={(event) => open(event.currentTarget.selectedIndex)}
  >
    {#each questions as each, index (each.id)}<option value={index}>{shorten(questionLabel(each), 90)}</option>{/each}
  </select>
  <span class="small muted count">{position + 1} of {questions.length}</span>
  {#if !question.onPaper}<select
      aria-label="Kind of question"
      value={question.kind}
      onchange={(event) => edit('Change kind of question', { kind: event.currentTarget.value as QuestionKind })}
    >
      {#each Object.entries(KINDS) as [kind, label] (kind)}<option value={kind}>{label}</option>{/each}
    </select>{/if}
  {#if unmarked > 0}<a class="button" href={workspace.link('marking', question.id)}>Mark {unmarked} left</a>{/if}
  <QuestionMenu {question} />
</div>

<h1 dir="auto" class={{ long: question.text.length > 90 }}>{readableMaths(question.text)}</h1>
<PairLinks {question} />

{#if mayShowIdeas(question)}
  <div class="muted aids">
    {#if question.reference}
      <strong>Model answer:</strong>
      {readableMaths(question.reference)}
      <button class="quiet small icon" aria-label="Edit the model answer" onclick={() => (editingReference = true)}>
        <Pencil />
      </button>
    {:else}
      <button class="quiet small" onclick={() => (editingReference = true)}><Pencil /> Add a model answer</button>
    {/if}
    {#if question.kind !== 'choice'}<MarkSchemeButton {question} />{/if}
  </div>
{/if}

{#if editingReference}
  <TextDialog
    title="Model answer"
    label="What would a right answer say?"
    value={question.reference}
    hint="It helps to tell right from wrong, and goes into the first draft of your feedback."
    long
    onsave={(text) => edit('Edit model answer', { reference: text.trim() })}
    onclose={() => (editingReference = false)}
  />
{/if}

<style>
  .picker {
    flex: 0 1 22rem;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .count {
    flex: 1;
    white-space: nowrap;
  }
  h1 {
    margin-top: var(--space-2);
    white-space: pre-line;
  }
  .long {
    font-size: var(--text-large);
  }
  strong {
    font-weight: 600;
  }
  .aids {
    margin-top: calc(-1 * var(--space-2));
  }
  .aids > :global(button) {
    vertical-align: middle;
  }
</style>
