<!-- The quiz's schemes as a file for a colleague, with all that it holds in view. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { gated } from '../../../core/privacy';
  import { checkPackSize, writePack, type Pack } from '../../../formats/pack/file';
  import { makePack } from '../../../formats/pack/make';
  import { followNameGate } from '../../../state/name-gate.svelte';
  import { describeProblem } from '../../../state/problems';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { download } from '../../../ui/download';
  import { formatNumber, plural } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import { notify } from '../../../ui/notices.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import HiddenNames from '../HiddenNames.svelte';
  import PointAsides from '../markscheme/PointAsides.svelte';
  import TypedScheme from '../markscheme/TypedScheme.svelte';
  import Examples from './Examples.svelte';
  import StarterText from './StarterText.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const workspace = getWorkspace();
  const gate = followNameGate();
  const STEP = 20;
  let shown = $state(STEP);
  let withAnswers = $state(false);
  let problem = $state('');

  const made = $derived(
    gate.current &&
      gated(gate.current, (mask) => ({
        ...makePack(workspace, mask, withAnswers),
        name: `${mask(workspace.assessment.title)}.pack.json`,
      })),
  );
  const questions = $derived(made?.content.pack.questions ?? []);
  const omissions = $derived.by(() => {
    const { unnamed = 0, unjudged = 0, modelAnswers = 0, starterParts = 0, examples = 0 } = made?.content.leftOut ?? {};
    return [
      unnamed > 0 &&
        `${plural(unnamed, 'idea needs', 'ideas need')} a name of your own, in place of a student’s words.`,
      unjudged > 0 && `${plural(unjudged, 'idea is', 'ideas are')} not yet called right or wrong.`,
      modelAnswers > 0 && `${plural(modelAnswers, 'model answer is', 'model answers are')} a student’s words.`,
      starterParts > 0 && `${plural(starterParts, 'part of a starter is', 'parts of starters are')} a student’s words.`,
      examples > 0 && `${plural(examples, 'example')} from elsewhere may be the words of other students.`,
    ].filter(Boolean);
  });

  function save({ pack, name }: { pack: Pack; name: string }): void {
    const file = new Blob([writePack(pack)]);
    try {
      checkPackSize(file.size);
    } catch (error) {
      problem = withAnswers
        ? 'With the answers, the pack is too large to import. Leave them out.'
        : describeProblem(error);
      return;
    }
    download(name, file, 'application/json');
    notify(
      `${name} is in your downloads.${pack.studentWords ? ' It holds students’ answers, without their names.' : ''}`,
    );
    onclose();
  }
</script>

<Dialog title="Export a pack" wide {onclose}>
  <p class="muted">
    A pack gives a colleague this quiz’s model answers, mark schemes, ideas, feedback and starters. All that it holds is
    shown here.
  </p>
  <JobStatus job={gate.job} label="Reading the class lists" />
  {#if made}
    <label>
      <input type="checkbox" bind:checked={withAnswers} onchange={() => (problem = '')} />
      Include the students’ answers that I have sorted, as examples.
      <span class="muted">They help to find the ideas in another class. Read them below first.</span>
    </label>
    {#if omissions.length > 0}<p class="callout small"><strong>Left out.</strong> {omissions.join(' ')}</p>{/if}
    {#if questions.length === 0}
      <p>Nothing to share yet. Add a model answer, or name an idea and say whether it is right or wrong.</p>
    {:else}
      <HiddenNames hidden={made.hidden} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="stack list" role="region" aria-label="What the pack holds" tabindex="0">
        {#each questions.slice(0, shown) as { text, after, modelAnswer, markScheme, max, ideas, others }, at (at)}
          <div class="card stack">
            {#if after}<p class="small muted">After: <bdi>{after}</bdi></p>{/if}
            <h3>
              <bdi>{text}</bdi>
              {#if max}<span class="badge">Out of {formatNumber(max)}</span>{/if}
            </h3>
            {#if modelAnswer}<p><strong>Model answer:</strong> <bdi>{modelAnswer}</bdi></p>{/if}
            <TypedScheme text={markScheme} open />
            {#each ideas as { id, name, wrong, marks, anyOf, accept, reject, examples, feedback, starter } (id)}
              <div>
                <p><VerdictBadge {wrong} {marks} /> <bdi>{name}</bdi></p>
                <PointAsides {anyOf} {accept} {reject} />
                <Examples texts={examples} whole />
                {#if feedback}<p class="small">Feedback: <bdi>{feedback}</bdi></p>{/if}
                <StarterText {starter} {wrong} open />
              </div>
            {/each}
            {#if others.length > 0}
              <div>
                <p class="small">Answers that show none of these:</p>
                <Examples texts={others} whole />
              </div>
            {/if}
          </div>
        {/each}
        <ShowMore total={questions.length} step={STEP} bind:shown />
      </div>
    {/if}
  {/if}
  {#if problem}<p class="callout wrong" role="alert">{problem}</p>{/if}
  {#snippet actions()}
    {#if questions.length > 0}
      <span class="small muted outcome" role="status">
        {plural(questions.length, 'question')} and {plural(
          sum(questions, ({ ideas }) => ideas.length),
          'idea',
        )}, with
        {made?.content.pack.studentWords ? 'students’ words' : 'no student’s words'}.
      </span>
    {/if}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" class="primary" disabled={questions.length === 0} onclick={() => made && save(made.content)}>
      Download the pack
    </button>
  {/snippet}
</Dialog>

<style>
  .list {
    max-height: max(12rem, 100dvh - 26rem);
    overflow-y: auto;
  }
  .card {
    --gap: var(--space-2);
  }
  strong {
    font-weight: 600;
  }
  .outcome {
    flex: 1 1 12rem;
  }
</style>
