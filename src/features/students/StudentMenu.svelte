<!-- Merges the open student with another, or removes them from the quiz. -->
<script lang="ts">
  import { arrange, MERGED, set, withChanges, type Change, type Student } from '../../core/gradebook';
  import { hasId } from '../../formats/combine/names';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { compareNames, plural } from '../../ui/format';
  import Menu from '../../ui/Menu.svelte';
  import { wordsOf } from '../shared/answers';
  import MergeDialog, { type Pair } from '../shared/arrange/MergeDialog.svelte';
  import { removeFromQuiz } from '../shared/arrange/remove';
  import { severalSittings } from '../shared/arrange/sittings';

  interface Props {
    student: Student;
    names: ReadonlyMap<string, string>;
    onmerged: (kept: string) => void;
  }
  const { student, names, onmerged }: Props = $props();
  const workspace = getWorkspace();
  const isAlone = $derived(workspace.students.size < 2);
  const nameOf = (id: string): string => names.get(id) ?? id;
  const others = $derived(
    [...workspace.students.keys()].filter((id) => id !== student.id).sort((a, b) => compareNames(nameOf(a), nameOf(b))),
  );
  let merging = $state(false);

  const changesFor = ({ kept, other }: Pair): Change[] => [set(MERGED.student, other, kept)];

  function describe(id: string): string {
    const answers = [...workspace.questions.keys()].flatMap((question) => workspace.answer(id, question) ?? []);
    const written = answers.map(wordsOf).filter(Boolean);
    const marks = plural(answers.filter(({ score }) => score !== null).length, 'mark');
    const work = written.length > 0 ? `${plural(written.length, 'answer')}, such as “${written[0]}”` : marks;
    return nameOf(id).includes(id) ? work : `${id} · ${work}`;
  }

  function effectOf(pair: Pair): string {
    const merged = arrange(workspace.numbered, withChanges(workspace.decisions, changesFor(pair)));
    const sittings = severalSittings(merged, workspace.reading.source.roster).get(pair.kept);
    const counted = sittings?.find(({ counts }) => counts);
    if (!sittings || !counted) return 'No question was answered by both, so their work becomes one attempt.';
    return `All their work is kept, as ${sittings.length} attempts. That of ${nameOf(counted.owner)} counts until you choose another.`;
  }

  function merge(pair: Pair): void {
    workspace.decide('Merge students', changesFor(pair));
    onmerged(pair.kept);
  }
</script>

<Menu
  label="Merge or remove this student"
  items={[
    { label: 'Merge with another student…', run: () => (merging = true), disabled: isAlone },
    { label: 'Remove from this quiz', run: () => removeFromQuiz(workspace, 'student', student.id), disabled: isAlone },
  ]}
/>

{#if merging}
  <MergeDialog
    title="Merge two students"
    pick="Who is the same person as {nameOf(student.id)}?"
    keep="Keep the name and id of"
    id={student.id}
    candidates={others}
    {names}
    {describe}
    isPreferred={(id) => hasId(workspace.reading.source.roster.find((entry) => entry.student === id))}
    onmerge={merge}
    onclose={() => (merging = false)}
  >
    {#snippet outcome(pair)}{effectOf(pair)} Other quizzes stay as they are.{/snippet}
  </MergeDialog>
{/if}
