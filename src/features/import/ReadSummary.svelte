<script lang="ts">
  import { getWorkspace } from '../../app/workspace.svelte';
  import { plural } from '../../ui/format';

  const workspace = getWorkspace();
  const { students, questions } = $derived(workspace.gradebook);
</script>

<p class="muted">{plural(students.length, 'student')}, {plural(questions.length, 'question')}</p>
