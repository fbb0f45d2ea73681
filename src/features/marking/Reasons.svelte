<!-- What lies behind a suggestion. The marked neighbours also show while it is held back, to keep marks consistent. -->
<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import { turnsOnNegation, type Proposal } from '../../core/scoring';
  import AnswerText from './AnswerText.svelte';
  import type { Items } from './items.svelte';
  import MarkBadge from './MarkBadge.svelte';

  const { question, proposal, items }: { question: Question; proposal: Proposal; items: Items } = $props();
  const NOTES: Record<Proposal['basis'], string | undefined> = {
    learnt: undefined,
    equal: 'The same answer has been marked before.',
    match: 'It is the model answer or one already marked, written another way.',
    blank: 'It is blank, or says “I don’t know”.',
    keywords: 'It is worded unlike the other answers, so it is easy to misjudge. Please read it.',
    unmatched: 'It is short, and matches no marked or model answer.',
    different: 'It names another number, sign or term than the right answers.',
    'look-alike': 'It is a letter or two from a right answer: a slip, or another term?',
  };

  const note = $derived(proposal.heldBack ? undefined : NOTES[proposal.basis]);
  const negated = $derived(!proposal.heldBack && turnsOnNegation(proposal));
  const words = $derived(proposal.heldBack || ['equal', 'match'].includes(proposal.basis) ? undefined : proposal.words);
  const lists = $derived(
    [
      { label: 'Counts for it', look: 'right', tokens: words?.helping ?? [] },
      { label: 'Counts against', look: 'wrong', tokens: words?.hurting ?? [] },
      { label: 'As in the model answer', look: '', tokens: words?.shared ?? [] },
      { label: 'Left out', look: 'lacking', tokens: words?.missing ?? [] },
    ].filter(({ tokens }) => tokens.length > 0),
  );
  const neighbours = $derived(
    (proposal.neighbours ?? []).flatMap((key) => items.all.get(key)?.find(({ score }) => score !== null) ?? []),
  );
</script>

{#if negated || note || lists.length > 0}
  <section class="card stack" aria-label="Why">
    <h3>Why</h3>
    {#if negated && proposal.ticks}
      <p>A sentence behind a suggested tick may say the opposite of its point. Please read it.</p>
    {:else if negated}<p>
        It differs by a word such as “not” from the answer that this suggestion rests on most, so it may say the
        opposite. Please read it.
      </p>{/if}
    {#if note}<p>{note}</p>{/if}
    {#if lists.length > 0}
      <dl class="small">
        {#each lists as { label, look, tokens } (label)}
          <dt class="muted">{label}</dt>
          <dd class="row">
            {#each tokens as token (token)}<span class={['badge', look]}>{token}</span>{/each}
          </dd>
        {/each}
      </dl>
    {/if}
  </section>
{/if}

{#if neighbours.length > 0}
  <section class="card stack" aria-label="Marked answers like it">
    <h3>Marked answers like it</h3>
    {#each neighbours as answer (answer.student)}
      <div class="neighbour small">
        <MarkBadge score={answer.score ?? 0} max={question.max} />
        <AnswerText {answer} lines={3} />
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
    padding-block: var(--space-3);
  }
  dl,
  .neighbour {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    align-items: baseline;
  }
  dd {
    --gap: var(--space-1);
    overflow: hidden;
  }
  .lacking {
    border: 1px solid var(--line);
    background: none;
    color: var(--text-muted);
  }
</style>
