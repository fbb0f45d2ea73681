<script lang="ts">
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural } from '../../ui/format';
  import { holdsForAll, RULES } from '../shared/arrange/rules';
  import { severalSittings } from '../shared/arrange/sittings';

  const workspace = getWorkspace();
  const several = $derived(severalSittings(workspace.gradebook, workspace.reading.source.roster));
  const rule = $derived(RULES.find((each) => holdsForAll(each, several)));
</script>

{#if several.size > 0}
  <p class="small muted no-print">
    {plural(several.size, 'student')}
    {several.size === 1 ? 'has' : 'have'} several attempts, and {rule ? `the ${rule}` : 'only one of each'} counts.
    <a href={workspace.link('students', 'sittings')}>Compare and choose</a>
  </p>
{/if}
