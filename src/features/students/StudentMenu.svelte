<!-- Merges the open student with another, or removes them from the quiz. -->
<script lang="ts">
  import type { Student } from '../../core/gradebook';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { removeFromQuiz } from '../shared/arrange/remove';
  import MergeStudents from './MergeStudents.svelte';

  interface Props {
    student: Student;
    names: ReadonlyMap<string, string>;
    onmerged: (kept: string) => void;
  }
  const { student, names, onmerged }: Props = $props();
  const workspace = getWorkspace();
  const isAlone = $derived(workspace.students.size < 2);
  let merging = $state(false);
</script>

<Menu
  label="Merge or remove this student"
  items={[
    {
      label: 'Merge with another student…',
      run: () => (merging = true),
      disabled: isAlone && workspace.assessments.length < 2,
    },
    { label: 'Remove from this quiz', run: () => removeFromQuiz(workspace, 'student', student.id), disabled: isAlone },
  ]}
/>

{#if merging}<MergeStudents {student} {names} {onmerged} onclose={() => (merging = false)} />{/if}
