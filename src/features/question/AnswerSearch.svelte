<!-- Finds answers by their words, and tags them with an idea. Their other ideas stay as they are. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import type { Question } from '../../core/gradebook';
  import type { Card } from '../../core/ideas';
  import { searchFor } from '../../core/text';
  import { Editor } from '../../state/editor';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber, percent, plural, shorten } from '../../ui/format';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { notify } from '../../ui/notices.svelte';
  import { shortcuts } from '../../ui/shortcuts';
  import { wordsWithChoice } from '../shared/answers';
  import NameDialog from '../shared/NameDialog.svelte';
  import AnswerList from './AnswerList.svelte';
  import { Selection } from './selection.svelte';

  const { question, cards }: { question: Question; cards: Card[] } = $props();
  const workspace = getWorkspace();
  const editor = new Editor();
  const selection = new Selection();
  const hint = $props.id();

  let query = $state('');
  let field = $state<HTMLInputElement>();
  let naming = $state(false);

  const answers = $derived(workspace.shown.answersTo(question.id));
  const search = $derived(searchFor(query));
  const students = $derived(
    search ? answers.flatMap((each) => (search(wordsWithChoice(each)) ? each.student : [])) : [],
  );
  const ticked = $derived(students.filter((student) => selection.students.has(student)));

  // A new search starts with all its results ticked. A decision leaves the ticks alone.
  $effect.pre(() => {
    void [search, workspace.period?.name];
    untrack(() => selection.select(students));
  });

  function tag(target: Card | string): void {
    const name = typeof target === 'string' ? target : target.name;
    notify(`Tagged ${plural(ticked.length, 'answer')} with ‘${shorten(name, 60)}’.`);
    editor.alsoPlace(workspace.answersOf(question.id, ticked), target);
  }

  const items: MenuItem[] = $derived([
    { label: 'A new idea…', run: () => (naming = true) },
    ...cards.map((card, at) => ({ label: `${at + 1}. ${shorten(card.name, 50)}`, run: () => tag(card) })),
  ]);
</script>

<svelte:window onkeydown={shortcuts(() => ({ '/': () => field?.focus() }))} />

<div class="stack no-print" role="search">
  <label class="row">
    <Search />
    <input
      type="search"
      aria-label="Search the answers"
      aria-describedby={hint}
      aria-keyshortcuts="/"
      placeholder="Search the answers"
      bind:this={field}
      bind:value={query}
    />
  </label>
  <p id={hint} class={['small muted', { 'visually-hidden': query === '' }]}>
    Every word is needed. Use <kbd>or</kbd> for either, <kbd>"quotes"</kbd> for a phrase, and <kbd>-word</kbd> to leave out.
  </p>
  {#if search}
    <section class="card stack" aria-label="Search results">
      <div class="row">
        <strong role="status">
          {#if students.length === 0}No answer has that.{:else}
            {formatNumber(students.length)} of {plural(answers.length, 'answer')} ({percent(
              students.length / answers.length,
            )})
          {/if}
        </strong>
        {#if students.length > 0}
          <button class="quiet small" onclick={() => selection.select(ticked.length < students.length ? students : [])}>
            {ticked.length < students.length ? 'Tick all' : 'Untick all'}
          </button>
        {/if}
        {#if ticked.length > 0}<Menu {items}>Tag {formatNumber(ticked.length)} with…</Menu>{/if}
      </div>
      {#if students.length > 0}
        {#key search}
          <div class="stack results">
            <AnswerList
              {question}
              {students}
              {selection}
              marksIn={(answer) => search(wordsWithChoice(answer))}
              inOrder
            />
          </div>
        {/key}
      {/if}
    </section>
  {/if}
</div>
{#if naming}<NameDialog
    title="Tag {plural(ticked.length, 'answer')}"
    onsave={tag}
    onclose={() => (naming = false)}
  />{/if}

<style>
  div,
  section {
    --gap: var(--space-2);
  }
  label {
    max-width: 40rem;
  }
  input,
  strong {
    flex: 1;
    min-width: 9rem;
  }
  strong {
    font-weight: 600;
  }
  section {
    padding: var(--space-3);
    border-color: var(--accent);
  }
  .results {
    max-height: 55vh;
    overflow-y: auto;
  }
</style>
