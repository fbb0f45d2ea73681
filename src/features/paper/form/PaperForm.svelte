<!-- A paper quiz's title, students and questions, for making one and for changing it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Assessment } from '../../../db/types';
  import type { TitledPaper } from '../../../services/paper/save';
  import { describeProblem } from '../../../state/problems';
  import { formatDate, isoDate } from '../../../ui/format';
  import { warnOnLeaving } from '../../../ui/leaving';
  import BankPicker from './BankPicker.svelte';
  import type { Draft } from './draft.svelte';
  import QuestionFields from './QuestionFields.svelte';

  interface Props {
    draft: Draft;
    /** Whether closing the page would lose something. */
    changed: boolean;
    confirm: string;
    onsave: (quiz: TitledPaper) => Promise<void>;
    students: Snippet;
    /** Stands under the questions. */
    hint: string;
    cancel: Snippet;
    /** The class's other quizzes, the earliest first. */
    quizzes?: Assessment[];
  }
  const { draft, changed, confirm, onsave, students, hint, cancel, quizzes = [] }: Props = $props();
  const next = $derived(quizzes.find(({ date }) => draft.day && isoDate(date) > draft.day));
  let picking = $state(false);
  let saving = $state(false);
  let problem = $state('');

  $effect(() => {
    if (!changed) return;
    let end = (): void => undefined;
    void warnOnLeaving(new Promise<void>((resolve) => (end = resolve)));
    return end;
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (saving) return;
    [saving, problem] = [true, ''];
    try {
      await onsave(await draft.finished());
    } catch (error) {
      problem = describeProblem(error);
    }
    saving = false;
  }

  /** Enter in a field would make the quiz half typed. With Ctrl it is meant. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    if (event.key !== 'Enter') return;
    const isMeant = event.ctrlKey || event.metaKey;
    if (isMeant || event.target instanceof HTMLInputElement) event.preventDefault();
    if (!isMeant) return;
    event.currentTarget.querySelector<HTMLElement>('button.primary')?.focus();
    event.currentTarget.requestSubmit();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form class="stack" {onsubmit} {onkeydown}>
  <div class="row">
    <label class="field title">
      Title <input dir="auto" maxlength="200" placeholder={draft.defaultTitle} bind:value={draft.title} />
    </label>
    <label class="field">Date <input type="date" max="9999-12-31" bind:value={draft.day} /></label>
  </div>
  {#if next}
    <p class="callout small" role="status">
      It comes before ‘{next.title}’, which is dated {formatDate(next.date)}, and so cannot follow that up. Any quiz’s
      date can be changed under Settings.
    </p>
  {/if}
  <section class="card stack" aria-labelledby="paper-students">
    <h2 id="paper-students">Students</h2>
    {@render students()}
  </section>
  <section class="card stack" aria-labelledby="paper-questions">
    <h2 id="paper-questions">Questions</h2>
    <QuestionFields {draft} onbank={() => (picking = true)} />
    <p class="small muted">{hint}</p>
  </section>
  {#if problem}<p class="callout wrong" role="alert">{problem}</p>{/if}
  <div class="row actions">
    {@render cancel()}
    <button class="primary" aria-disabled={saving}>{confirm}</button>
  </div>
</form>

{#if picking}<BankPicker {draft} onclose={() => (picking = false)} />{/if}

<style>
  .title {
    flex: 1 1 12rem;
  }
  .actions {
    justify-content: end;
  }
</style>
