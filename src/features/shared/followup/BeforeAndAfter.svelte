<!-- Each student's answers side by side, those still to check first. Nothing is stored until Save. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import {
    ruleAnswers,
    rulingsFor,
    type FollowUp,
    type Outcome,
    type Progress,
    type Ruled,
    type Ruling,
  } from '../../../core/followup';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { compareNames, plural } from '../../../ui/format';
  import { notify } from '../../../ui/notices.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { namesIn } from '../arrange/names';
  import { labelOfQuestion, markLabel, questionNumber } from '../labels';
  import { ideaLabel, outcomeLabel, rulingLabel } from './words';

  const props: { followUp: FollowUp; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const id = $props.id();

  const ORDER: Outcome[] = ['open', 'still', 'new', 'other', 'fixed', 'absent'];
  const GUESSES = ['holds', 'other', undefined, 'right'];
  const RULED: Partial<Record<Outcome, Ruling>> = { fixed: 'right', still: 'holds', new: 'holds', other: 'other' };

  // The list holds still while it is open, whatever the background work finds.
  const followUp = untrack(() => props.followUp);
  const rows = sort(
    followUp.students.toSorted((a, b) => compareNames(a.student.name, b.student.name)),
    ({ outcome }) => ORDER.indexOf(outcome),
    ({ guess }) => GUESSES.indexOf(guess?.is),
    ({ guess }) => !guess?.sure,
  ).map((progress) => {
    const { student, now } = progress;
    const [question, answer] = now
      ? [workspace.questions.get(now.question), workspace.answer(student.id, now.question)]
      : [];
    return { ...progress, given: question && answer && { question, answer } };
  });

  let shown = $state(40);
  const inView = $derived(rows.slice(0, shown));
  const picked = new SvelteMap<string, Ruling>();
  const rulingOf = ({ student, outcome, guess }: Progress): Ruling | undefined =>
    picked.get(student.id) ?? RULED[outcome] ?? (guess?.sure ? guess.is : undefined);
  const optionsOf = ({ answer, question }: Omit<Ruled, 'ruling'>): Ruling[] => rulingsFor(answer, question, followUp);
  const left = $derived(
    inView.flatMap((row) => (row.given && !rulingOf(row) ? { id: row.student.id, options: optionsOf(row.given) } : [])),
  );
  /** What the answers that are left can all be called at once. */
  const rest = $derived(
    (['right', 'other'] as const).find((ruling) => left.some(({ options }) => options.includes(ruling))),
  );
  const ruled = $derived(
    inView.flatMap((row) => {
      const ruling = rulingOf(row);
      return row.given && ruling && ruling !== RULED[row.outcome] ? { ...row.given, ruling } : [];
    }),
  );

  function tickRest(ruling: Ruling): void {
    for (const { id, options } of left) if (options.includes(ruling)) picked.set(id, ruling);
  }

  function save(): void {
    const told = `Saved ${plural(ruled.length, 'answer')}.`;
    workspace.decide('Check follow-up', ruleAnswers(workspace.decisions, followUp, ruled));
    notify(told, { action: workspace.undoAction() });
    props.onclose();
  }
</script>

{#snippet words(said: { words: string } | undefined)}
  {#if said?.words}<span dir="auto">{said.words}</span>{:else}<span class="muted">
      {said ? 'Not typed in' : 'No answer'}
    </span>{/if}
{/snippet}

<Dialog title={ideaLabel(followUp)} onclose={props.onclose} onsubmit={save} wide>
  <p class="small muted">
    {followUp.questions.map((question) => labelOfQuestion(workspace, question.id)).join(' ')}
    {#if rows.some(({ guess }) => guess)}<br />A dashed choice is only a guess.{/if}
  </p>
  <div class="answers">
    <div class="line small muted head" aria-hidden="true">
      <span>Student</span><span>Before: {followUp.since.map(({ title }) => title).join(', ')}</span><span>After</span>
    </div>
    <ul class="plain">
      {#each inView as row, at (row.student.id)}
        {const name = $derived(namesIn(workspace, 'student').get(row.student.id) ?? row.student.name)}
        <li class="line">
          <p>{name}<span class="small muted note">{outcomeLabel(row.outcome, followUp)}</span></p>
          <p>
            <span class="small muted side">Before:</span>
            {@render words(row.then)}
            {#if row.before === 'clear'}<span class="small muted note">
                {followUp.isPoint ? 'Did not leave it out' : 'Did not show it'}
              </span>{/if}
          </p>
          <p>
            <span class="small muted side">After:</span>
            {#if row.given && followUp.questions.length > 1}<span class="small muted">
                {questionNumber(row.given.question)}:
              </span>{/if}
            {@render words(row.now)}
            {#if row.given && row.given.answer.score !== null}<span class="small muted mark">
                {markLabel(row.given.answer, row.given.question)}
              </span>{/if}
          </p>
          {#if row.given}
            <div class="row small" role="radiogroup" aria-label="The answer of {name}">
              {#each optionsOf(row.given) as ruling (ruling)}
                <label class={{ suggested: row.guess?.is === ruling && !picked.has(row.student.id) }}>
                  <input
                    type="radio"
                    name="{id}-{at}"
                    checked={rulingOf(row) === ruling}
                    onchange={() => picked.set(row.student.id, ruling)}
                  />
                  {rulingLabel(ruling, followUp)}
                  {#if row.guess?.is === ruling}<span class="visually-hidden">(guess)</span>{/if}
                </label>
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    <ShowMore total={rows.length} step={100} bind:shown />
  </div>
  {#snippet actions()}
    {#if rows[0]?.outcome === 'open'}
      <button type="button" aria-disabled={!rest} onclick={() => rest && tickRest(rest)}>
        {rest === 'other'
          ? 'The rest are other mistakes'
          : followUp.isPoint
            ? 'The rest make it'
            : 'The rest are right'}
      </button>
    {/if}
    <button class="primary" disabled={ruled.length === 0}>
      Save{ruled.length > 0 ? ` ${plural(ruled.length, 'answer')}` : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  .answers {
    position: relative;
    max-height: 62vh;
    padding: var(--space-1);
    overflow-y: auto;
  }
  .line {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr) minmax(0, 1fr) 21rem;
    gap: var(--space-1) var(--space-3);
    align-items: start;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .note {
    display: block;
  }
  .mark {
    white-space: nowrap;
  }
  [dir] {
    white-space: pre-line;
  }
  .row {
    --gap: var(--space-1);
    justify-content: end;
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 2rem;
    padding-inline: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
    cursor: pointer;
  }
  input {
    margin-block: 0;
  }
  label:not(.suggested) {
    border: 1px solid transparent;
  }
  label:has(:checked) {
    background: var(--accent-soft);
  }
  @media (width >= 56rem) {
    .side {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (width < 56rem) {
    .line {
      grid-template-columns: minmax(0, 1fr);
    }
    .answers {
      max-height: 50vh;
    }
    .head {
      display: none;
    }
    .line > :first-child {
      font-weight: 600;
    }
    .note {
      display: inline;
      margin-inline-start: var(--space-2);
      font-weight: 400;
    }
    .row {
      justify-content: start;
    }
  }
</style>
