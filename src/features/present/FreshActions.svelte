<!-- Where a fresh question can come from, and how it gets into the next quiz. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import {
    cardsOf,
    ideaOf,
    isMissedPoint,
    otherQuestionsFor,
    standsAlone,
    type FreshQuestion,
    type Starter,
    type Subject,
  } from '../../core/ideas';
  import { MASK, type NameGate } from '../../core/privacy';
  import { getHoldings } from '../../state/holdings.svelte';
  import { Job } from '../../state/job.svelte';
  import { reportProblem } from '../../state/problems';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { shorten } from '../../ui/format';
  import Menu from '../../ui/Menu.svelte';
  import { notify } from '../../ui/notices.svelte';
  import { termWorkers } from '../../workers/clients';

  interface Props {
    subject: Subject;
    starter: Starter;
    gate: NameGate;
    onchoose: (fresh: FreshQuestion) => void;
  }
  const { subject, starter, gate, onchoose }: Props = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const MOST_OFFERED = 8;
  const idea = $derived(ideaOf(subject));
  // No student's words go to an assistant, so it would hear nothing of this idea.
  const isUnnamed = $derived(!isMissedPoint(subject) && subject.quoted);
  const isOnlySuggested = $derived(!isMissedPoint(subject) && subject.students.length === 0);
  const banked = new Job(
    () => idea,
    async (asked, controls) => ({
      idea: asked,
      found: await termWorkers.run((api) => api.questionsOn(asked), controls),
    }),
  );
  const others = $derived.by(() => {
    const inBank = banked.result?.idea === idea ? (banked.result?.found ?? []) : [];
    const seen = new Set([workspace.questions.get(subject.question)?.text, starter.question]);
    return [...otherQuestionsFor(workspace, subject, cardsOf(holdings.whole)), ...inBank]
      .filter(({ question }) => standsAlone(question) && !seen.has(question) && seen.add(question))
      .slice(0, MOST_OFFERED);
  });
  let dialogs = $state.raw<typeof import('../shared/packs/dialogs')>();

  async function draft(): Promise<void> {
    try {
      dialogs = await import('../shared/packs/dialogs');
    } catch (error) {
      reportProblem(error, 'That could not be opened.');
    }
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(starter.question);
      notify('Copied. Paste it into your next quiz as it is.');
    } catch {
      notify('This browser would not copy it. Select the question and copy it yourself.');
    }
  }
</script>

{#if !starter.question}
  <p class="small muted">
    There is no fresh question yet{starter.isChoice ? '' : ', so the class will try the quiz’s question again'}.
    {#if isUnnamed}Rename the idea in your own words, and an assistant can draft one.{/if}
  </p>
{:else if starter.question.includes(MASK)}
  <p class="callout caution small">
    The question has a name in it. Reword it or restore the word before you put it in a quiz.
  </p>
{:else if isOnlySuggested}
  <p class="callout caution small">
    To see in the next quiz who has got it, first <a href={workspace.link('question', subject.question)}>
      accept the suggestions
    </a>
    that show who holds it now.
  </p>
{:else}
  <p class="small muted">Ask it in the next quiz, word for word, to see who has got it.</p>
{/if}
<div class="row">
  {#if !starter.question}
    {#if !isUnnamed}<button class="small" onclick={draft}>Draft with an assistant</button>{/if}
  {:else if !starter.question.includes(MASK)}
    <button class="small" onclick={copy}><Copy /> Copy the question</button>
  {/if}
  {#if others.length > 0}
    <Menu
      items={others.map(({ question, answer }) => ({
        label: shorten(gate(question), 160),
        run: () => onchoose({ question, answer }),
      }))}
    >
      Use one that you have
    </Menu>
  {/if}
</div>

{#if dialogs}<dialogs.DraftDialog onclose={() => (dialogs = undefined)} />{/if}
