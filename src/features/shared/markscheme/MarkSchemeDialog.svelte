<script lang="ts">
  import { decided, editQuestion, QUESTION_EDITS, type Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import TextDialog from '../../../ui/TextDialog.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();
</script>

<TextDialog
  title="Mark scheme"
  label="Type or paste the mark scheme"
  value={decided(workspace.decisions, QUESTION_EDITS).get(question.id)?.markScheme}
  long
  onsave={(markScheme) =>
    workspace.decide('Edit mark scheme', [editQuestion(workspace.decisions, question.id, { markScheme })])}
  {onclose}
/>
