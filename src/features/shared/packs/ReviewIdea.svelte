<script lang="ts">
  import { listed } from '../../../core/figures';
  import type { PackIdea } from '../../../formats/pack/file';
  import type { IdeaChoice, IdeaPlan } from '../../../formats/pack/plan-ideas';
  import { plural, shorten } from '../../../ui/format';
  import PointAsides from '../markscheme/PointAsides.svelte';
  import Examples from './Examples.svelte';
  import StarterText from './StarterText.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  interface Props {
    idea: PackIdea;
    plan: IdeaPlan;
    /** The question's own ideas, which it may be the same as. */
    ours: { id: string; name: string }[];
    onchoose: (choice: IdeaChoice) => void;
  }
  const { idea, plan, ours, onchoose }: Props = $props();
  const joined = $derived(ours.some(({ id }) => id === plan.id) ? plan.id : '');
  const kept = $derived(listed(plan.kept.map((part) => (part === 'name' ? `name (‘${plan.name}’)` : part))));
</script>

<li>
  <div class="row">
    <label class="name">
      <input
        type="checkbox"
        checked={plan.taken && plan.adds}
        disabled={!plan.adds}
        onchange={({ currentTarget }) => onchoose({ taken: currentTarget.checked })}
      />
      <bdi>{idea.name}</bdi>
    </label>
    {#if plan.known}
      <span class="badge">{plan.adds ? 'Adds to one you have' : 'Already here'}</span>
    {:else if ours.length > 0}
      <select
        class="small same"
        aria-label="Whether ‘{idea.name}’ is new"
        value={joined}
        onchange={({ currentTarget }) => onchoose({ sameAs: currentTarget.value || undefined, taken: true })}
      >
        <option value="">A new idea</option>
        {#each ours as { id, name } (id)}<option value={id}>Same as ‘{shorten(name, 60)}’</option>{/each}
      </select>
    {/if}
    {#if plan.judged}
      <VerdictBadge wrong={plan.wrong} marks={plan.marks} />
    {:else}
      {#if plan.marks}<span class="small muted">{plural(plan.marks, 'mark')}</span>{/if}
      <select
        class={['small', plan.wrong ? 'wrong' : 'right']}
        aria-label="Verdict on ‘{idea.name}’"
        value={plan.wrong ? 'wrong' : 'right'}
        onchange={({ currentTarget }) => onchoose({ wrong: currentTarget.value === 'wrong' })}
      >
        <option value="wrong">Wrong</option>
        <option value="right">Right</option>
      </select>
    {/if}
  </div>
  <div class="detail">
    {#if plan.namesake !== undefined && !joined}
      <p class="small caution">
        You have an idea of this name. Choose ‘Same as’ to join them, or tick it to have both.
      </p>
    {/if}
    {#if plan.rival}
      <p class="small caution">This question has a mark scheme already. Ticked, this point adds to it.</p>
    {/if}
    {#if kept}<p class="small caution">Kept as you have it: {kept}.</p>{/if}
    {#if plan.adds}
      <PointAsides anyOf={idea.anyOf} accept={idea.accept} reject={idea.reject} />
      <Examples texts={idea.examples} />
      {#if idea.feedback && plan.feedback === idea.feedback}<p class="small">
          Feedback: <bdi>{idea.feedback}</bdi>
        </p>{/if}
      <StarterText starter={plan.starter} wrong={plan.wrong} open={plan.known} />
    {/if}
  </div>
</li>

<style>
  li {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .name {
    flex: 1 1 14rem;
    min-width: 0;
    font-weight: 600;
  }
  .detail {
    padding-inline-start: 1.5rem;
  }
  .caution {
    color: var(--caution);
  }
  select {
    min-height: 1.75rem;
    padding-block: 0;
  }
  .same {
    width: 12rem;
    text-overflow: ellipsis;
  }
  .wrong {
    background: var(--wrong-soft);
    color: var(--wrong);
  }
  .right {
    background: var(--right-soft);
    color: var(--right);
  }
</style>
