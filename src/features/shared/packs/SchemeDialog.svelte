<!-- Every idea of one question, with where it came from, whether or not anybody shows it. -->
<script lang="ts">
  import { decided, IDEAS, keyOf, SCHEME_IDEAS, type Question } from '../../../core/gradebook';
  import { removeIdeas } from '../../../formats/pack/remove';
  import { ideasUnder, markedAsWrong, placedUnder, targetsIn } from '../../../formats/pack/target';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { compareNames, plural } from '../../../ui/format';
  import StarterText from './StarterText.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const SOURCES = { bank: 'From an earlier quiz', pack: 'From a pack', draft: 'Drafted by an assistant' };
  const target = $derived(targetsIn(workspace.gradebook).get(question.id) ?? { question, answers: [] });
  const ideas = $derived(
    ideasUnder(target, workspace.decisions)
      .map((id) => {
        const entry = decided(workspace.decisions, SCHEME_IDEAS).get(keyOf(question.id, id)) ?? {};
        const name = decided(workspace.decisions, IDEAS).get(id)?.name || 'Unnamed idea';
        return {
          ...entry,
          id,
          name,
          wrong: entry.wrong ?? markedAsWrong(id, target),
          placed: placedUnder(id, target).length,
        };
      })
      .sort((a, b) => b.placed - a.placed || compareNames(a.name, b.name)),
  );
  const unused = $derived(ideas.filter(({ placed }) => placed === 0).map(({ id }) => id));
  let done = $state<HTMLButtonElement>();

  function remove(ids: string[]): void {
    workspace.decide(ids.length > 1 ? 'Remove ideas' : 'Remove idea', removeIdeas(target, workspace.decisions, ids));
    // The button that had the focus is gone.
    done?.focus({ preventScroll: true });
  }
</script>

<Dialog title="This question’s ideas" wide {onclose}>
  {#if ideas.length === 0}
    <p>None yet. Name or judge a group of answers, draft ideas with an assistant, or import a pack.</p>
  {:else}
    <p class="muted">Reteach looks for these in the answers. One that you have put no answer under can be removed.</p>
    <ul class="plain">
      {#each ideas as { id, name, wrong, marks, source, examples = [], feedback, starter, placed } (id)}
        <li class="row">
          <div>
            <p><VerdictBadge {wrong} {marks} /> <strong dir="auto">{name}</strong></p>
            <p class="small muted">
              {source ? SOURCES[source] : 'Made in this quiz'} · {plural(placed, 'answer')} under it
              {#if examples.length > 0}· {plural(examples.length, 'example')}{/if}
            </p>
            {#if feedback}<p class="small">Feedback: <bdi>{feedback}</bdi></p>{/if}
            <StarterText {starter} {wrong} />
          </div>
          {#if placed === 0}
            <button type="button" class="small" aria-label="Remove ‘{name}’" onclick={() => remove([id])}>
              Remove
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet actions()}
    {#if unused.length > 1}<button type="button" onclick={() => remove(unused)}>
        Remove all {unused.length} unused
      </button>{/if}
    <button bind:this={done} type="button" class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  li > div {
    flex: 1 1 14rem;
    min-width: 0;
  }
  strong {
    font-weight: 600;
  }
</style>
