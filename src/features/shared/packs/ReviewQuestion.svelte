<!-- One question of a pack under review. Without a `question`, it is left out. -->
<script lang="ts">
  import { decided, IDEAS, type Question } from '../../../core/gradebook';
  import { isUnworded } from '../../../formats/combine/match';
  import type { PackQuestion } from '../../../formats/pack/file';
  import { leansOnAnother, type QuestionMatch } from '../../../formats/pack/match';
  import type { QuestionChoice, QuestionPlan } from '../../../formats/pack/plan';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber, plural, shorten } from '../../../ui/format';
  import { questionLabel } from '../labels';
  import TypedScheme from '../markscheme/TypedScheme.svelte';
  import Examples from './Examples.svelte';
  import ReviewIdea from './ReviewIdea.svelte';

  interface Props {
    packed: PackQuestion;
    why: QuestionMatch['why'];
    question?: Question;
    plan?: QuestionPlan;
    choice: QuestionChoice;
    /** The quiz's questions that have a partner in the pack. */
    taken: ReadonlySet<string | undefined>;
    onmatch: (question: string | undefined) => void;
    onchoose: (choice: QuestionChoice) => void;
  }
  const { packed, why, question, plan, choice, taken, onmatch, onchoose }: Props = $props();
  const workspace = getWorkspace();
  const titleId = $props.id();
  const free = $derived(workspace.gradebook.questions.filter(({ id }) => id === question?.id || !taken.has(id)));
  const ours = $derived(
    (plan?.joinable ?? []).map((id) => ({
      id,
      name: decided(workspace.decisions, IDEAS).get(id)?.name || 'Unnamed idea',
    })),
  );
  const hasMarks = $derived(packed.ideas.some(({ marks }) => marks !== undefined));
</script>

<section class="card stack" aria-labelledby={titleId}>
  <div class="row spread top">
    <h3 id={titleId} class="clamp" dir="auto">{packed.text}</h3>
    <label class="row small muted">
      For
      <select value={question?.id ?? ''} onchange={({ currentTarget }) => onmatch(currentTarget.value || undefined)}>
        <option value="">No question: leave it out</option>
        {#each free as each (each.id)}<option value={each.id}>{shorten(questionLabel(each), 80)}</option>{/each}
      </select>
    </label>
  </div>

  {#if !question || !plan}
    <p class="small muted">
      {plural(packed.ideas.length, 'idea')}.
      {#if why === 'ambiguous'}Its wording does not say which of this quiz’s questions is meant.{/if}
    </p>
  {:else}
    {#if !why && (isUnworded(question) || leansOnAnother(question.text))}
      <p class="callout caution small">Many questions are worded like this. Check that these ideas are about yours.</p>
    {/if}
    {#if plan.modelAnswer === 'offered'}
      <label>
        <input
          type="checkbox"
          checked={choice.modelAnswer ?? true}
          onchange={({ currentTarget }) => onchoose({ modelAnswer: currentTarget.checked })}
        />
        <strong>Model answer:</strong>
        <bdi>{packed.modelAnswer}</bdi>
      </label>
    {:else if question.reference}
      <p class="small muted">
        Your model answer stays: <q dir="auto">{question.reference}</q>
        {#if plan.modelAnswer === 'kept'}Not used: <q dir="auto">{packed.modelAnswer}</q>{/if}
      </p>
    {/if}
    {#if plan.outOf !== undefined && (plan.max === 'offered' || (plan.max === 'set' && plan.outOf !== question.max))}
      <label>
        <input
          type="checkbox"
          checked={choice.max ?? plan.max === 'set'}
          onchange={({ currentTarget }) => onchoose({ max: currentTarget.checked })}
        />
        <strong>Out of {formatNumber(plan.outOf)}.</strong>
        {#if plan.max === 'set'}
          The file does not give full marks, and nothing is marked yet.
        {:else}
          The totals given so far stay, so {formatNumber(question.max)} would no longer be full marks.
        {/if}
      </label>
    {:else if packed.max !== undefined && plan.max === 'kept'}
      <p class="small muted">
        It stays out of {formatNumber(question.worthNothing ? 0 : question.max)}, not the pack’s {formatNumber(
          packed.max,
        )}.
        {#if hasMarks}The ideas’ marks are scaled to fit.{/if}
      </p>
    {/if}
    <TypedScheme text={packed.markScheme} />
    {#if plan.becomesChoice}<p class="small muted">It becomes a Choice question, as it is in the pack.</p>{/if}
    {#if packed.ideas.length > 0}
      <ul class="plain stack">
        {#each packed.ideas as idea, at (at)}
          <ReviewIdea
            {idea}
            plan={plan.ideas[at]}
            {ours}
            onchoose={(made) => onchoose({ ideas: { ...choice.ideas, [at]: { ...choice.ideas?.[at], ...made } } })}
          />
        {/each}
      </ul>
    {/if}
    {#if packed.others.length > 0}
      <div>
        <p class="small">Answers that show none of these:</p>
        <Examples texts={packed.others} />
      </div>
    {/if}
  {/if}
</section>

<style>
  section,
  ul {
    --gap: var(--space-2);
  }
  .top {
    align-items: start;
  }
  h3 {
    --lines: 3;
    flex: 1 1 20rem;
    min-width: 0;
  }
  .top label {
    flex-wrap: nowrap;
    min-width: 0;
  }
  select {
    width: 15rem;
    min-width: 0;
    text-overflow: ellipsis;
  }
  strong {
    font-weight: 600;
  }
</style>
