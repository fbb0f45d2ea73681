<!-- Renames a card. Where its idea is held elsewhere too, it says how far the change reaches, and can part them. -->
<script lang="ts">
  import { cardsOf, ideaNamed, type Card } from '../../core/ideas';
  import { classesSharing } from '../../db/shared-ideas';
  import { listNames } from '../../state/backups.svelte';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { live } from '../../state/live.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import NameDialog from './NameDialog.svelte';

  const { card, onclose }: { card: Card; onclose: () => void } = $props();
  const holdings = getHoldings();
  const editor = new Editor();
  const workspace = getWorkspace();
  const sharing = live(() => classesSharing(card.idea, workspace.schoolClass.id));
  let here = $state(false);

  const reach = $derived.by(() => {
    if (card.idea === undefined) return '';
    const questions = cardsOf(holdings.whole).filter(
      ({ idea, question, students }) => idea === card.idea && question !== card.question && students.length > 0,
    ).length;
    const quizzes = holdings.elsewhere?.get(card.idea);
    return [
      questions > 0 && `under ${plural(questions, 'other question')}`,
      holdings.elsewhere
        ? quizzes && `in ${plural(quizzes, 'other quiz', 'other quizzes')}`
        : 'in any other quiz that has it',
      sharing.current?.length &&
        `in ${sharing.current.length > 1 ? 'the classes' : 'the class'} ${listNames(sharing.current)}`,
    ]
      .filter(Boolean)
      .join(' and ');
  });
</script>

<NameDialog title="Name this idea" value={card.name} onsave={(name) => editor.rename([card], name, here)} {onclose}>
  {#snippet children(name)}
    {const meant = $derived(ideaNamed(holdings.ideas, name))}
    {#if meant !== undefined && meant !== card.idea}
      <p class="callout small" role="status">
        The class already has this idea. These answers will join it{reach ? `, and ‘${card.name}’ stays ${reach}` : ''}.
      </p>
    {:else if reach}
      <div class="stack" role="radiogroup" aria-label="Where to rename it">
        <label><input type="radio" value={false} bind:group={here} /> Rename it here, and {reach}</label>
        <label>
          <input type="radio" value={true} bind:group={here} /> Only here: make this a separate idea, under a new name
        </label>
      </div>
    {/if}
  {/snippet}
</NameDialog>
