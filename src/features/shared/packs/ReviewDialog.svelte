<!-- What a pack or a draft would add to the open quiz, for the teacher to accept in one step. -->
<script lang="ts">
  import { count, range, sum } from 'd3-array';
  import { untrack } from 'svelte';
  import { effectsOf, type Effects } from '../../../core/markscheme';
  import { matchPack } from '../../../formats/pack/match';
  import { planQuestion, type QuestionChoice } from '../../../formats/pack/plan';
  import type { Importing } from '../../../formats/pack/plan-ideas';
  import { targetsIn } from '../../../formats/pack/target';
  import { closePack, type OfferedPack } from '../../../state/packs.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';
  import { notify } from '../../../ui/notices.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import MarkChangesDialog from '../markscheme/MarkChangesDialog.svelte';
  import ReviewQuestion from './ReviewQuestion.svelte';

  const props: { offer: OfferedPack; importing: Omit<Importing, 'decisions'> } = $props();
  const offer = untrack(() => props.offer);
  const workspace = getWorkspace();
  const STEP = 10;
  const { questions } = offer.pack;
  const isDraft = offer.source === 'draft';
  const matches = matchPack(questions, workspace.gradebook.questions, { numbered: isDraft });
  const matched = range(questions.length).filter((at) => matches[at].why === undefined);
  const unmatched = range(questions.length).filter((at) => matches[at].why !== undefined);

  let goesWith = $state.raw(matches.map(({ question }) => question));
  let choices = $state.raw<QuestionChoice[]>(questions.map(() => ({})));
  const shown = $state({ matched: STEP, unmatched: STEP });

  const targets = $derived(targetsIn(workspace.gradebook));
  const taken = $derived(new Set(goesWith));

  const importing = $derived({ ...props.importing, decisions: workspace.decisions });
  const plans = $derived(
    questions.map((packed, at) => {
      const target = targets.get(goesWith[at] ?? '');
      return target && planQuestion(packed, target, importing, choices[at]);
    }),
  );
  const changed = $derived(count(plans, (plan) => (plan?.changes.length ? 1 : undefined)));
  const fresh = $derived(sum(plans, (plan) => plan?.ideas.filter((idea) => idea.taken && !idea.known).length));
  const starters = $derived(sum(plans, (plan) => plan?.ideas.filter((idea) => idea.taken && idea.starter).length));
  const gains = $derived(
    fresh > 0 ? ` ${plural(fresh, 'idea')}` : starters > 0 ? ` ${plural(starters, 'starter')}` : '',
  );
  const leftOut = $derived(goesWith.filter((id) => id === undefined).length);

  const changes = $derived(plans.flatMap((plan) => plan?.changes ?? []));
  let effects = $state.raw<Effects>();

  const onclose = (): void => closePack(offer);

  function check(): void {
    if (changed === 0) return;
    const found = effectsOf(workspace.arranged, workspace.decisions, changes);
    if (found.changed.length > 0) effects = found;
    else add();
  }

  function add(): void {
    const outcome = `Added${gains} to ${plural(changed, 'question')}.`;
    workspace.decide(isDraft ? 'Add drafted ideas' : 'Import pack', changes);
    notify(outcome);
    onclose();
  }
</script>

{#snippet review(at: number)}
  <ReviewQuestion
    packed={questions[at]}
    why={matches[at].why}
    question={targets.get(goesWith[at] ?? '')?.question}
    plan={plans[at]}
    choice={choices[at]}
    {taken}
    onmatch={(question) => {
      goesWith = goesWith.with(at, question);
      choices = choices.with(at, {});
    }}
    onchoose={(choice) => (choices = choices.with(at, { ...choices[at], ...choice }))}
  />
{/snippet}

<Dialog title={isDraft ? 'Check the drafted ideas' : `Import ${offer.fileName}`} wide {onclose} onsubmit={check}>
  <!-- It takes the first focus, so that a screen reader starts here. -->
  <p class={['lead', isDraft ? 'callout caution' : 'muted']} tabindex="-1">
    {#if isDraft}An assistant drafted these, and it may be mistaken: check which are called right and wrong.{/if}
    Untick what you do not want. Your own work and the file’s stay as they are, and an idea that nobody shows is never reported.
  </p>
  <div class="stack list">
    {#each matched.slice(0, shown.matched) as at (at)}{@render review(at)}{/each}
    <ShowMore total={matched.length} step={STEP} bind:shown={shown.matched} />
    {#if unmatched.length > 0}
      <p class="callout">
        <strong>{plural(unmatched.length, 'question matches', 'questions match')} none in this quiz.</strong>
        Each is left out, unless you choose its question.
      </p>
      {#each unmatched.slice(0, shown.unmatched) as at (at)}{@render review(at)}{/each}
      <ShowMore total={unmatched.length} step={STEP} bind:shown={shown.unmatched} />
    {/if}
  </div>
  {#snippet actions()}
    <span class="small muted outcome" role="status">
      {changed === 0 ? 'Nothing new to add.' : `For ${changed} of this quiz’s ${plural(targets.size, 'question')}.`}
      {#if leftOut > 0}{plural(leftOut, 'question')} of the pack left out.{/if}
    </span>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={changed === 0}>Add{gains}</button>
  {/snippet}
</Dialog>

{#if effects}<MarkChangesDialog {effects} onconfirm={add} onclose={() => (effects = undefined)} />{/if}

<style>
  .lead {
    outline: none;
  }
  .list {
    max-height: max(12rem, 100dvh - 19rem);
    overflow-y: auto;
  }
  .outcome {
    flex: 1 1 16rem;
  }
</style>
