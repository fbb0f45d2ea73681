<!-- Overrules the ticks with a total of the teacher's own, and says how the total stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { markByPoints, type Question } from '../../../core/gradebook';
  import { formatNumber, numberIn } from '../../../ui/format';
  import { shortcuts } from '../../../ui/shortcuts';
  import AboveFullMarks from '../AboveFullMarks.svelte';
  import type { Pile } from './pile.svelte';
  import type { Sheet } from './sheet.svelte';

  interface Props {
    question: Question;
    pile: Pile;
    sheet: Sheet;
    onleave: () => void;
    /** Stands at the end of its row. */
    children: Snippet;
  }
  const { question, pile, sheet, onleave, children }: Props = $props();
  let field: HTMLInputElement;

  const earned = $derived(markByPoints(question, sheet.shown));
  const score = $derived(numberIn(sheet.typed));
  const type = (text: string): void => pile.change(() => sheet.type(text));

  function begin(): void {
    field.focus();
    field.select();
  }

  function follow(): void {
    pile.change(() => sheet.follow());
    onleave();
  }

  function drop(): void {
    if (sheet.typed !== '') type('');
    onleave();
  }

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    pile.finish(event.timeStamp);
  }

  const onkeydown = shortcuts(() => ({
    o: begin,
    f: () => {
      type(String(question.max));
      onleave();
    },
    '=': sheet.total !== undefined && follow,
    escape: drop,
    // The checklist has already taken the digits of its points.
    ...Object.fromEntries(Array.from('.,123456789', (key) => [key, () => (sheet.mistyped = true)])),
    0: () => pile.change(() => sheet.clear()),
  }));
</script>

<svelte:window {onkeydown} />

<form class="row" onsubmit={enter}>
  <label class="row">
    <span>Your own total <kbd aria-hidden="true">O</kbd></span>
    <input
      bind:this={field}
      inputmode="decimal"
      autocomplete="off"
      value={sheet.typed}
      placeholder={sheet.total === undefined ? undefined : formatNumber(sheet.total)}
      oninput={() => type(field.value)}
      onkeydown={({ key }) => key === 'Escape' && drop()}
    />
  </label>
  {#if sheet.total !== undefined && (sheet.storesTicks || earned > 0)}
    <button type="button" class="quiet small" onclick={follow}>
      Use the ticks <kbd>=</kbd>
    </button>
  {/if}
  <span class="end">{@render children()}</span>
</form>
{#if score !== undefined && score > question.max}
  <AboveFullMarks {question} {score} onmark={(given) => type(String(given))} />
{:else if sheet.mistyped && sheet.typed.trim() === ''}
  <p class="callout caution" role="alert">
    Here the digits tick points, so check the ticks before you save. To type a mark, press <kbd>O</kbd> first.
  </p>
{:else if sheet.refused}
  <p class="callout caution" role="alert">Give a mark from 0 to {formatNumber(question.max)}.</p>
{/if}

<style>
  .end {
    margin-inline-start: auto;
  }
  form input {
    width: 4.5rem;
  }
  @media (pointer: coarse) {
    form input {
      height: 2.75rem;
    }
  }
</style>
