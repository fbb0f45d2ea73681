<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { FEWEST_STUDENTS, quizStatistics } from '../../core/statistics';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { formatNumber, percent, plural } from '../../ui/format';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { questionLabel } from '../shared/labels';
  import OptionTable from '../shared/OptionTable.svelte';
  import { difficultyInWords, discriminationInWords, doubtInWords, reliabilityInWords } from '../shared/statistics';

  const workspace = getWorkspace();
  const { reliability, questions } = $derived(quizStatistics(workspace.gradebook));
  const rows = $derived(
    questions
      .map((statistics, position) => ({ statistics, question: workspace.gradebook.questions[position] }))
      .sort((a, b) => Number(!a.statistics.doubt) - Number(!b.statistics.doubt)),
  );
  const doubts = $derived(questions.filter(({ doubt }) => doubt).length);
  let shown = $state(100);
</script>

{#if questions.every(({ marked }) => marked === 0)}
  <EmptyState title="Nothing is marked yet">
    <a href={workspace.link('marking')}>Mark some answers</a> to see which questions were hard, and which separated strong
    and weak students.
  </EmptyState>
{:else}
  <div>
    <h2>{doubts > 0 ? `${plural(doubts, 'question')} to check` : 'How each question behaved'}</h2>
    <p class="muted">
      {#if reliability === undefined}
        To tell how reliable the totals are takes {FEWEST_STUDENTS} students, each marked on two questions or more, whose
        totals differ.
      {:else}
        {reliabilityInWords(reliability)} (reliability {Math.max(0, reliability).toFixed(2)} out of 1).
      {/if}
    </p>
  </div>
  <div class="card">
    <table>
      <thead>
        <tr>
          <th class="wording">Question</th>
          <th class="number">Marked</th>
          <th class="number">Marks earned</th>
          <th>Difficulty</th>
          <th>Separates strong and weak</th>
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, shown) as { statistics, question } (question.id)}
          {const { marked, facility, discrimination, options } = $derived(statistics)}
          {const doubt = $derived(doubtInWords(statistics, question))}
          <tr>
            <td>
              <a class="clamp" href={workspace.link('question', question.id)}>{questionLabel(question)}</a>
              {#if doubt}<p class="doubt">{doubt}</p>{/if}
              {#if options.length > 0}
                <details>
                  <summary class="small muted">Options</summary>
                  <OptionTable {options} label="Options of {questionLabel(question)}" />
                </details>
              {/if}
            </td>
            <td class="number">{formatNumber(marked)}</td>
            <td class="number">{percent(facility)}</td>
            <td>{facility === undefined ? '–' : difficultyInWords(facility)}</td>
            <td>
              {#if discrimination === undefined}
                –
              {:else}
                {discriminationInWords(discrimination)} <span class="muted">({discrimination.toFixed(2)})</span>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <ShowMore total={rows.length} step={200} bind:shown />
  </div>
  <p class="small muted">
    A question separates strong and weak students when those who do well on the rest of the quiz do well on it too (from
    −1 to 1). A dash means that fewer than {FEWEST_STUDENTS} are marked, or that all scored alike. In a class of 30, chance
    alone can move this figure by 0.3.
  </p>
{/if}

<style>
  .card {
    overflow-x: auto;
  }
  .wording {
    min-width: 10rem;
    width: 50%;
  }
  :is(th, td):nth-child(4) {
    padding-inline-start: var(--space-6);
  }
  td {
    vertical-align: top;
  }
  td > a {
    color: inherit;

    &:not(:hover) {
      text-decoration: none;
    }
  }
  .doubt {
    color: var(--caution);
    font-weight: 500;
  }
</style>
