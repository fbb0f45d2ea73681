<!-- Says which of the quiz's questions, or whether `only` one, came with a scheme, and offers what else the bank has. -->
<script lang="ts">
  import Library from '@lucide/svelte/icons/library-big';
  import { group } from 'd3-array';
  import { untrack } from 'svelte';
  import { isStanding, linkOf, partNamed, QuizSchemes } from '../../../core/bank';
  import { decided, KNOWN_QUESTIONS, type Change } from '../../../core/gradebook';
  import { effectsOf, type Effects } from '../../../core/markscheme';
  import { knownQuestions, type Known } from '../../../db/bank/known';
  import { watch } from '../../../db/watch';
  import { reportProblem } from '../../../state/problems';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { plural, shorten } from '../../../ui/format';
  import { notify } from '../../../ui/notices.svelte';
  import { questionLabel } from '../labels';
  import MarkChangesDialog from '../markscheme/MarkChangesDialog.svelte';
  import { offersAmong, type OfferKind, type OpenOffer } from './offers';
  import { describeParts, quizzesNamed } from './words';

  const { only }: { only?: string } = $props();
  const workspace = getWorkspace();
  const MOST_LISTED = 3;

  const filed = $derived(workspace.reading.gradebook);
  const title = $derived(workspace.assessment.title);
  const links = $derived(decided(workspace.decisions, KNOWN_QUESTIONS));
  let stored = $state.raw<Known[]>();
  $effect(() => {
    const [{ questions }, wanted] = [filed, only];
    const quiz = { ...untrack(() => workspace.assessment), title };
    const decisions = new Map([[KNOWN_QUESTIONS.name, links]]);
    return watch(
      () => knownQuestions(quiz, questions, decisions, wanted),
      (known) => (stored = known),
      reportProblem,
    );
  });

  const isWanted = (question: string): boolean => workspace.questions.has(question) && (only ?? question) === question;
  const known = $derived(stored?.filter(({ question }) => isWanted(question)) ?? []);
  const linked = $derived(new Set([...links.keys()].filter((id) => isWanted(id) && linkOf(workspace.decisions, id))));
  const sources = $derived(known.filter(({ question }) => linked.has(question)));
  const pickedIn = $derived([
    ...new Set(
      sources.flatMap(({ question, pickedIn: name }) =>
        workspace.questions.get(question)?.reference ? [] : (name ?? []),
      ),
    ),
  ]);
  const hasOnlyMarks = $derived(
    sources.length > 0 && sources.every(({ marked, parts }) => marked && !parts.some(isStanding)),
  );
  const hasUnmarked = (question: string): boolean =>
    workspace.answersTo(question).some(({ score, text }) => text && score === null);
  const offers = $derived(group(offersAmong(known, filed, workspace.decisions, hasUnmarked), ({ kind }) => kind));

  const each = <Item,>(items: Iterable<Item>, change: (schemes: QuizSchemes, item: Item) => Change[]): Change[] => {
    const schemes = new QuizSchemes(filed, workspace.decisions);
    return [...items].flatMap((item) => change(schemes, item));
  };
  let check = $state.raw<{ changes: Change[]; effects: Effects }>();
  const use = (changes: Change[]): void => workspace.decide('Use what the bank has', changes);

  function take(own: OpenOffer[]): void {
    const changes = own.flatMap((offer) => offer.changes);
    const effects = effectsOf(workspace.arranged, workspace.decisions, changes);
    if (effects.changed.length === 0) use(changes);
    else check = { changes, effects };
  }
  const decline = (own: OpenOffer[]): void =>
    workspace.decide(
      'Turn down what the bank has',
      each(own, (schemes, offer) => schemes.decline(offer)),
    );

  function detach(): void {
    workspace.decide(
      'Unlink from the bank',
      each(linked, (schemes, question) => schemes.detach(question)),
    );
    notify('Unlinked. Whatever you had changed or sorted stays.');
  }

  function lead(kind: OfferKind, own: OpenOffer[]): string {
    const from = quizzesNamed(own.map((offer) => offer.from));
    const what = describeParts(
      own.flatMap(({ brought }) => brought),
      kind !== 'news' && own.some(({ marked }) => marked),
    );
    if (kind === 'news') return `New or changed in ${from}: ${what}.`;
    const these = only ? 'This question' : plural(own.length, 'question');
    const verb = kind === 'doubtful' ? 'may be' : own.length > 1 ? 'are' : 'is';
    return `${these} ${verb} known from ${from}, with ${what}.`;
  }
</script>

{#if stored && linked.size > 0}
  <div class="row small muted no-print">
    <p>
      <Library />
      {only ? 'Known' : `${plural(linked.size, 'question')} known`} from {quizzesNamed(
        sources.map(({ from }) => from),
      )}.
      {#if pickedIn.length > 0 && !workspace.isOnPaper}
        {linked.size > 1 ? 'They use the answers' : 'It uses the answer'} that you picked in {pickedIn.join(' and ')}.
      {/if}
      {#if hasOnlyMarks && !workspace.isOnPaper}{linked.size > 1 ? 'Their' : 'Its'} marks are suggested from what was marked
        before.{/if}
    </p>
    <button class="small" title="Remove what was copied and you have not changed" onclick={detach}>Unlink</button>
  </div>
{/if}

{#each ['sure', 'doubtful', 'news'] as const as kind (kind)}
  {const own = $derived(offers.get(kind))}
  {#if own}
    <div class="row offer suggested no-print" role="group" aria-label={lead(kind, own)}>
      <div class="said">
        <p>{lead(kind, own)}</p>
        {#if kind === 'doubtful'}
          <ul class="plain small muted">
            {#each own.slice(0, MOST_LISTED) as { question: id, parts } (id)}
              {const question = $derived(workspace.questions.get(id))}
              {const reference = $derived(partNamed(parts, 'reference')?.text)}
              <li dir="auto">
                {#if question && !only}<a href={workspace.link('question', id)}>
                    {shorten(questionLabel(question), 80)}
                  </a>{/if}
                {#if reference}Model answer there: {shorten(reference, 100)}{/if}
              </li>
            {/each}
            {#if own.length > MOST_LISTED}<li>
                and {own.length - MOST_LISTED} more, each offered under Questions
              </li>{/if}
          </ul>
        {/if}
      </div>
      <div class="row">
        <button class="small primary" onclick={() => take(own)}>
          {kind === 'news' ? 'Update this quiz' : 'Use in this quiz'}
        </button>
        <button class="small quiet" onclick={() => decline(own)}>Not for this quiz</button>
      </div>
    </div>
  {/if}
{/each}

{#if only && offers.has('detached')}
  {const own = $derived(offers.get('detached') ?? [])}
  <div class="row small muted no-print">
    <p><Library /> Not linked to the question like it in {quizzesNamed(own.map(({ from }) => from))}.</p>
    <button class="small" onclick={() => take(own)}>Use in this quiz</button>
  </div>
{/if}

{#if check}
  <MarkChangesDialog
    effects={check.effects}
    onconfirm={() => {
      if (check) use(check.changes);
      check = undefined;
    }}
    onclose={() => (check = undefined)}
  />
{/if}

<style>
  .offer {
    margin-block: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .said {
    flex: 1 1 20rem;
    min-width: 0;
  }
  p {
    min-width: 0;
  }
  p :global(.lucide) {
    vertical-align: text-bottom;
  }
</style>
