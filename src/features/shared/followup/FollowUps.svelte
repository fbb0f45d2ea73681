<!-- What leads a later quiz's Overview: the ideas that it retests, and the questions that may retest others. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { countsOf, followUpIn, linkQuestion, type Trend } from '../../../core/followup';
  import type { Question } from '../../../core/gradebook';
  import { retestsJob } from '../../../state/term.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { questionLabel, questionNumber } from '../labels';
  import FollowUpCard from './FollowUpCard.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import { ideaLabel } from './words';

  const workspace = getWorkspace();
  const job = retestsJob(workspace);

  const MOST_OFFERS = 2;
  const trends = $derived(job.result?.trends ?? []);
  const followed = $derived(
    sort(
      trends.flatMap(({ key, followUps }) => {
        const own = followUps.map((whole) => ({ key, followUp: followUpIn(whole, workspace.period) }));
        return own.filter(({ followUp }) => followUp.answered.length > 0 && followUp.students.length > 0);
      }),
      ({ followUp }) => !followUp.questions.some(({ basis }) => basis === 'starter' || basis === 'linked'),
      ({ followUp }) => -countsOf(followUp).before,
    ),
  );
  const offers = $derived(
    (job.result?.offers ?? []).slice(0, MOST_OFFERS).flatMap((offer) => {
      const [question, trend] = [workspace.questions.get(offer.question), trends.find(({ key }) => key === offer.key)];
      return question && trend ? { question, trend } : [];
    }),
  );
  let shown = $state(3);
  let linking = $state(false);
  let section: HTMLElement | undefined;

  function answer(question: Question, trend: Trend, linked: boolean): void {
    // The button is about to go.
    section?.focus({ preventScroll: true });
    workspace.decide(
      linked ? 'Link question' : 'Turn down link',
      linkQuestion(workspace.decisions, question, trend, linked),
    );
  }
</script>

{#if job.status !== 'running' || workspace.isLarge}<JobStatus {job} label="Following up the earlier quizzes" />{/if}
<section
  bind:this={section}
  tabindex="-1"
  class={['stack', { 'no-print': followed.length === 0 }]}
  aria-label="Follow-up"
  aria-busy={job.status === 'running' || job.status === 'idle'}
>
  <div class="row spread">
    {#if followed.length > 0}<h2>Did the reteaching work?</h2>{/if}
    <button class="quiet small no-print" onclick={() => (linking = true)}>Link a question to an earlier idea…</button>
  </div>
  {#each followed.slice(0, shown) as { key, followUp } (key)}<FollowUpCard {followUp} />{/each}
  <ShowMore total={followed.length} step={10} bind:shown />
  {#each offers as { question, trend } (`${question.id} ${trend.key}`)}
    <div class="suggested row small no-print" role="group" aria-label="Possible retest: {ideaLabel(trend)}">
      <p title={questionLabel(question)}>
        Does <a href={workspace.link('question', question.id)}>{questionNumber(question)}</a> retest
        <strong dir="auto">{ideaLabel(trend)}</strong>?
      </p>
      <button class="small" onclick={() => answer(question, trend, true)}>Yes, follow it up</button>
      <button class="quiet small" onclick={() => answer(question, trend, false)}>No</button>
    </div>
  {/each}
</section>
{#if linking}<LinkDialog onclose={() => (linking = false)} />{/if}

<style>
  section {
    --gap: var(--space-2);
    outline: none;
  }
  .suggested {
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius);
  }
  .suggested p {
    flex: 1 1 16rem;
  }
</style>
