<!-- Adds a wrong idea to the checklist, and ticks it for the answer on show. -->
<script lang="ts">
  import type { Question } from '../../../core/gradebook';
  import { addWrongIdea } from '../../../core/markscheme';
  import { newId } from '../../../db/ids';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import TextDialog from '../../../ui/TextDialog.svelte';
  import type { Pile } from './pile.svelte';

  const { question, pile, onclose }: { question: Question; pile: Pile; onclose: () => void } = $props();
  const workspace = getWorkspace();

  function add(name: string): void {
    const { idea, changes } = addWrongIdea(workspace.decisions, question.id, name, newId);
    workspace.decide('Add wrong idea', changes);
    pile.change((sheet) => sheet.tick(new Map([[idea, true]])));
  }
</script>

<TextDialog
  title="Add a wrong idea"
  label="What does this student think?"
  hint="It is ticked for this answer, and listed for the others. It takes no marks away."
  confirm="Add"
  onsave={add}
  {onclose}
/>
