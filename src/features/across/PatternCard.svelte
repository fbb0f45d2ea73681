<!-- Something that the app found, which the teacher can make an idea or wave away. -->
<script lang="ts">
  import { getWorkspace } from '../../app/workspace.svelte';
  import { set } from '../../core/gradebook/decisions';
  import { DISMISSED } from '../../core/ideas/dismissals';
  import { GroupEditor } from '../groups/edits';
  import NameDialog from '../groups/NameDialog.svelte';
  import ThemeCard from './ThemeCard.svelte';
  import type { Theme } from './themes';

  const { theme }: { theme: Theme } = $props();
  const workspace = getWorkspace();
  let naming = $state(false);
</script>

<ThemeCard {theme} suggested>
  {#if naming}
    <NameDialog
      title={`Name the idea behind ${theme.name}`}
      onsave={(name) => new GroupEditor(workspace).newIdea(theme.answers, name)}
      onclose={() => (naming = false)}
    />
  {/if}
  {#snippet actions()}
    <button class="small" onclick={() => (naming = true)}>Name it</button>
    <button class="quiet small" onclick={() => workspace.decide('Dismiss pattern', [set(DISMISSED, theme.key, true)])}>
      Not one idea
    </button>
  {/snippet}
</ThemeCard>
