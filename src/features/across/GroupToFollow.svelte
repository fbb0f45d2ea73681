<!-- One question's wrong idea, offered for naming so that it can be looked for elsewhere. -->
<script lang="ts">
  import { getWorkspace } from '../../app/workspace.svelte';
  import type { Card } from '../../core/findings/cards';
  import { GroupEditor } from '../groups/edits';
  import NameDialog from '../groups/NameDialog.svelte';
  import ThemeCard from './ThemeCard.svelte';
  import type { Theme } from './themes';

  const { theme }: { theme: Theme & { card: Card } } = $props();
  const workspace = getWorkspace();
  let naming = $state(false);
</script>

<ThemeCard {theme} suggested>
  {#if naming}
    <NameDialog
      title="Name this idea"
      value={theme.name}
      onsave={(name) => new GroupEditor(workspace).rename(theme.card, name)}
      onclose={() => (naming = false)}
    />
  {/if}
  {#snippet actions()}<button class="small" onclick={() => (naming = true)}>Name it</button>{/snippet}
</ThemeCard>
