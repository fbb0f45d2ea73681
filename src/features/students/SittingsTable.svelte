<!-- One student's sittings side by side. Any of them can be marked here, and made the one that counts. -->
<script lang="ts">
  import { COUNTED_SITTINGS, decided, IDEAS, markAnswer, set } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { formatNumber } from '../../ui/format';
  import NumberField from '../../ui/NumberField.svelte';
  import { wordsWithChoice } from '../shared/answers';
  import type { SittingWork } from '../shared/arrange/sittings';
  import { questionLabel, questionNumber } from '../shared/labels';

  interface Props {
    student: string;
    sittings: SittingWork[];
    names: ReadonlyMap<string, string>;
  }
  const { student, sittings, names }: Props = $props();
  const workspace = getWorkspace();
  const ideas = $derived(decided(workspace.decisions, IDEAS));
  const questions = $derived(
    workspace.gradebook.questions.filter(({ id }) => sittings.some(({ answers }) => answers.has(id))),
  );

  function marksOf({ answers, points, possible, unmarked }: SittingWork): string {
    if ([...answers.values()].every(({ score }) => score === null)) return 'Not marked';
    const marks = `${formatNumber(points)} / ${formatNumber(possible)}`;
    return unmarked > 0 ? `${marks}, with ${formatNumber(unmarked)} not marked` : marks;
  }

  function statedTotalOf({ total, outOf }: SittingWork): string | undefined {
    return total === undefined ? undefined : formatNumber(total) + (outOf ? ` / ${formatNumber(outOf)}` : '');
  }

  const FACTS: [string, (sitting: SittingWork) => string | undefined][] = [
    ['When', ({ stamp }) => stamp],
    ['Under the name', ({ owner }) => (sittings.some((each) => each.owner !== student) ? names.get(owner) : undefined)],
    ['File', ({ file }) => (sittings.some((each) => each.file !== file) ? file : undefined)],
    ['Total in the file', statedTotalOf],
    ['Marks', marksOf],
  ];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" role="group" aria-label="Attempts of {names.get(student)}" tabindex="0">
  <table style:--sittings={sittings.length}>
    <thead>
      <tr>
        <td></td>
        {#each sittings as { id, counts }, at (id)}
          <th scope="col" class={{ counts }}>
            <label class="row">
              <input
                type="radio"
                name="counted"
                checked={counts}
                onchange={() => workspace.decide('Choose attempt', [set(COUNTED_SITTINGS, student, id)])}
              />
              Attempt {at + 1}
              {#if counts}<span class="badge">Counts</span>{/if}
            </label>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each FACTS.filter(([, factOf]) => sittings.some(factOf)) as [label, factOf] (label)}
        <tr class="small">
          <th scope="row" class="muted">{label}</th>
          {#each sittings as sitting (sitting.id)}
            <td class={{ counts: sitting.counts }}>{factOf(sitting) ?? '–'}</td>
          {/each}
        </tr>
      {/each}
      {#each questions as question (question.id)}
        <tr>
          <th scope="row" class="small muted"><span class="clamp" dir="auto">{questionLabel(question)}</span></th>
          {#each sittings as { id, counts, answers }, at (id)}
            {const answer = $derived(answers.get(question.id))}
            <td class={{ counts }}>
              {#if answer}
                <div class="answer">
                  <div>
                    {#if wordsWithChoice(answer)}
                      <p class="words" dir="auto">{wordsWithChoice(answer)}</p>
                    {:else if question.kind !== 'marks'}
                      <p class="muted">No answer</p>
                    {/if}
                    {#each answer.ideas ?? [] as idea (idea)}
                      <p class="small muted">Idea: {ideas.get(idea)?.name ?? idea}</p>
                    {/each}
                  </div>
                  {#if !question.worthNothing}
                    <span class="small mark">
                      <NumberField
                        max={question.max}
                        aria-label="Mark for {questionNumber(question)} in attempt {at + 1}"
                        value={answer.score}
                        onenter={(score) => workspace.decide('Mark answer', [markAnswer(answer, score)])}
                      />
                      / {formatNumber(question.max)}
                    </span>
                  {/if}
                </div>
              {:else}
                <span class="muted">Not asked</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    padding: 0;
    overflow-x: auto;
  }
  table {
    min-width: calc(11rem + var(--sittings) * 13.5rem);
    table-layout: fixed;
  }
  th,
  td {
    padding-inline: var(--space-3);
    vertical-align: top;
  }
  thead td {
    width: 11rem;
  }
  thead th {
    color: var(--text);
    font-size: var(--text-body);
  }
  tbody tr:last-child > * {
    border-bottom: 0;
  }
  .clamp {
    --lines: 3;
  }
  .counts {
    background: var(--accent-soft);
  }
  .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
  label {
    cursor: pointer;
  }
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: start;
  }
  .words {
    white-space: pre-line;
  }
  .mark {
    white-space: nowrap;
  }
  .mark :global(input) {
    width: 3.25rem;
    min-height: 1.75rem;
    padding-block: 0;
    appearance: textfield;
  }
</style>
