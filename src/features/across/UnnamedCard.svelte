<!-- Something that the app found, which the teacher can make an idea or wave away. -->
<script lang="ts">
  import { DISMISSED_PATTERNS, set } from '../../core/gradebook';
  import { findingsOf, type Card, type Pattern } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { answersAt } from '../shared/answers';
  import NameDialog from '../shared/NameDialog.svelte';
  import PatternCard from './PatternCard.svelte';

  /** With `cards`, the pattern is those groups. */
  const { pattern, cards }: { pattern: Pattern; cards?: Card[] } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const editor = new Editor();
  let naming = $state(false);

  function name(chosen: string): void {
    if (cards) editor.rename(findingsOf(holdings.whole).find(({ key }) => key === pattern.key)?.cards ?? cards, chosen);
    else editor.namePattern(answersAt(workspace, (pattern.whole ?? pattern).answers), chosen);
  }
  const dismiss = (): void => workspace.decide('Dismiss pattern', [set(DISMISSED_PATTERNS, pattern.key, true)]);
</script>

<PatternCard {pattern} suggested>
  {#if naming}
    <NameDialog title="Name this idea" value={cards?.[0].name} onsave={name} onclose={() => (naming = false)} />
  {/if}
  {#snippet actions()}
    <button class="small" onclick={() => (naming = true)}>Name it</button>
    {#if !cards}<button class="quiet small" onclick={dismiss}>Not one idea</button>{/if}
  {/snippet}
</PatternCard>
