<!-- Finds a student by a few letters, and shows who is left. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Student } from '../../../core/gradebook';
  import { formatNumber, plural } from '../../../ui/format';
  import { directionOf, isTyping } from '../../../ui/keyboard';
  import type { PileSession } from './session.svelte';

  const { pile }: { pile: PileSession } = $props();
  const MOST_LISTED = 200;
  const ORDER = ['begun', 'left', 'done', 'absent'] as const;
  const listId = $props.id();
  let field: HTMLInputElement;

  const found = $derived(pile.find(pile.search));
  const isSearching = $derived(pile.search.trim() !== '');
  // The list stays still while a paper is open, so that nobody moves under a finger.
  let byStanding: Student[] = [];
  const everybody = $derived.by(() => {
    if (!pile.student || byStanding.length !== pile.students.length)
      byStanding = ORDER.flatMap((standing) => pile.byStanding.get(standing) ?? []);
    return byStanding;
  });
  const all = $derived(isSearching ? found.matches : everybody);
  const listed = $derived(all.slice(0, MOST_LISTED));
  /** Enter opens this one. There is none until only one student can be meant, or an arrow has chosen. */
  let chosen = $derived.by(() => {
    void pile.student;
    return found.sure ? 0 : -1;
  });
  let pressed = $derived.by(() => {
    void found;
    return false;
  });

  /** A namesake's period may be in their name already. */
  function periodOf(student: Student): string {
    const { periods, period } = pile.workspace;
    return (periods.length > 0 && !period && pile.nameOf(student) === student.name && student.section) || '';
  }

  const hint = $derived.by(() => {
    const { period } = pile.workspace;
    if (!isSearching) return '';
    if (all.length === 0) return `Nobody${period ? ` in ${period.name}` : ''} matches.`;
    return chosen < 0 ? `${plural(all.length, 'student matches', 'students match')}. Type more, or choose with ↓.` : '';
  });

  $effect(() => {
    if (!pile.student) field.focus();
  });
  $effect(() => document.getElementById(`${listId}-${chosen}`)?.scrollIntoView({ block: 'nearest' }));

  /** With no paper open, a letter starts a name, wherever a button or a dialog has left the focus. */
  function catchLetter(event: KeyboardEvent): void {
    const isLetter = /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (isLetter && !pile.student && !isTyping(event)) field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = pile.search === '' && directionOf(event);
    if (event.isComposing || !(direction || ['Enter', 'Escape', 'ArrowDown', 'ArrowUp'].includes(event.key))) return;
    event.preventDefault();
    if (direction) pile.workspace[direction]();
    else if (event.key === 'Escape') [pile.search, pile.note] = ['', ''];
    else if (event.key === 'ArrowDown') chosen = Math.min(listed.length - 1, chosen + 1);
    else if (event.repeat) return;
    else if (event.key === 'ArrowUp' && (chosen >= 0 || isSearching)) chosen = Math.max(-1, chosen - 1);
    else if (event.key === 'ArrowUp') pile.goBack();
    else if (listed[chosen]) pile.open(listed[chosen]);
    else pressed = true;
  }
</script>

<svelte:window onkeydown={catchLetter} />

<section class="card stack" aria-label="Students">
  <input
    bind:this={field}
    bind:value={pile.search}
    role="combobox"
    aria-label="Find a student"
    aria-expanded={listed.length > 0}
    aria-controls={listId}
    aria-autocomplete="list"
    aria-activedescendant={listed[chosen] ? `${listId}-${chosen}` : undefined}
    placeholder="A few letters of the name"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    dir="auto"
    {onkeydown}
  />
  <p class={['small', pile.note || (pressed && hint) ? 'callout caution' : 'muted']} role="status">
    {pile.note}
    {hint}
  </p>
  <ul class="plain" id={listId} role="listbox" aria-label="Students" hidden={listed.length === 0}>
    {#each listed as student, at (student.id)}
      {const { standing, marked, total } = $derived(pile.progressOf(student.id))}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li
        id="{listId}-{at}"
        role="option"
        aria-selected={at === chosen}
        class={[standing, { open: student.id === pile.student?.id }]}
        onclick={() => pile.open(student)}
      >
        <span class="name" dir="auto">{pile.nameOf(student)} <span class="small muted">{periodOf(student)}</span></span>
        {#if standing === 'done'}
          <span class="small number row">
            <Check aria-label="Done" role="img" />
            {formatNumber(total)} / {formatNumber(pile.outOf)}
          </span>
        {:else if standing === 'begun'}
          <span class="badge caution">{formatNumber(pile.questions.length - marked)} to mark</span>
        {:else if standing === 'absent'}
          <span class="badge">Absent</span>
        {/if}
      </li>
    {/each}
  </ul>
  {#if all.length > listed.length}
    <p class="small muted">Type to find the other {formatNumber(all.length - listed.length)}.</p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-1);
    padding: var(--space-2);
  }
  input {
    min-height: 2.5rem;
    font-size: var(--text-large);
  }
  p {
    padding-inline: var(--space-2);
  }
  p.callout {
    padding: var(--space-2);
  }
  ul {
    max-height: max(12rem, 100vh - 15rem);
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.875rem;
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    cursor: pointer;
  }
  li:hover {
    background: var(--hover);
  }
  li:is(.done, .absent) {
    color: var(--text-muted);
  }
  li:is(.open, [aria-selected='true']) {
    background: var(--accent-soft);
    color: var(--accent-text);
    font-weight: 600;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .number {
    --gap: var(--space-1);
    color: var(--right);
  }
  @media (pointer: coarse) {
    li {
      min-height: 2.75rem;
    }
  }
</style>
