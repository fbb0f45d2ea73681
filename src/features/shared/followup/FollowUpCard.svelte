<script lang="ts">
  import { countsOf, linkQuestion, type FollowUp } from '../../../core/followup';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { plural } from '../../../ui/format';
  import Menu from '../../../ui/Menu.svelte';
  import { notify } from '../../../ui/notices.svelte';
  import { labelOfQuestion, questionNumber } from '../labels';
  import BeforeAndAfter from './BeforeAndAfter.svelte';
  import Outcomes from './Outcomes.svelte';
  import { BASIS_LABELS, changeLabel, ideaLabel } from './words';

  const { followUp }: { followUp: FollowUp } = $props();
  const workspace = getWorkspace();
  const counts = $derived(countsOf(followUp));
  const name = $derived(ideaLabel(followUp));
  const since = $derived(
    followUp.since.length > 2
      ? plural(followUp.since.length, 'quiz', 'quizzes')
      : followUp.since.map(({ title }) => title).join(' and '),
  );
  const links = $derived(
    followUp.questions.flatMap(({ id, basis }) => {
      const question = workspace.questions.get(id);
      return question ? { question, basis } : [];
    }),
  );
  const unlinks = $derived(
    links.map(({ question }) => ({
      label: `${questionNumber(question)} does not retest this`,
      run(): void {
        workspace.decide('Unlink question', linkQuestion(workspace.decisions, question, followUp, false));
        notify(`Unlinked ${questionNumber(question)}.`, { action: workspace.undoAction() });
      },
    })),
  );
  let open = $state(false);
</script>

<article class="card stack" aria-label="Follow-up: {name}">
  <div class="row">
    <div class="title">
      <h3 dir="auto">{name}</h3>
      <p class="small muted">
        {#each links as { question, basis }, at (question.id)}
          {at > 0 ? ' and ' : ''}<a
            href={workspace.link('question', question.id)}
            title={labelOfQuestion(workspace, question.id)}
          >
            {questionNumber(question)}
          </a>
          ({BASIS_LABELS[basis]})
        {/each}
        compared with {since}
      </p>
    </div>
    <strong>{changeLabel(counts)}</strong>
    <div class="row no-print">
      <button class={['small', { primary: counts.open > 0 }]} onclick={() => (open = true)}>
        {counts.open > 0 ? `Check ${plural(counts.open, 'answer')}` : 'Before and after'}
      </button>
      <Menu label="Unlink a question from ‘{name}’" items={unlinks} />
    </div>
  </div>
  <Outcomes students={followUp.students} isPoint={followUp.isPoint} />
  {#if counts.open === 0 && counts.after + counts.other === 0 && followUp.questions.some(({ allFull }) => allFull)}
    <p class="small muted no-print">Everybody has full marks. If those are for taking part, press Before and after.</p>
  {/if}
</article>

{#if open}<BeforeAndAfter {followUp} onclose={() => (open = false)} />{/if}

<style>
  article {
    --gap: var(--space-2);
    padding-block: var(--space-3);
  }
  article > .row {
    --gap: var(--space-1) var(--space-4);
  }
  .title {
    display: flex;
    flex: 1 1 16rem;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-3);
    min-width: 0;
  }
  a {
    display: inline-block;
    padding-block: 3px;
  }
</style>
