<!-- Says that the open student is another of the quiz's, or a classmate whom the quiz lacks. -->
<script lang="ts">
  import { arrange, KNOWN_AS, MERGED, set, withChanges, type Change, type Student } from '../../core/gradebook';
  import { isSameSection, nameWords } from '../../formats/assemble/same-person';
  import { hasId } from '../../formats/combine/names';
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { compareNames, plural } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import { readers } from '../../workers/clients';
  import { wordsOf } from '../shared/answers';
  import MergeDialog, { type Pair } from '../shared/arrange/MergeDialog.svelte';
  import { distinctNames } from '../shared/arrange/names';
  import { severalSittings } from '../shared/arrange/sittings';

  interface Props {
    student: Student;
    names: ReadonlyMap<string, string>;
    onmerged: (kept: string) => void;
    onclose: () => void;
  }
  const { student, names, onmerged, onclose }: Props = $props();
  const workspace = getWorkspace();
  const { id: quiz, classId } = workspace.assessment;
  const listing = new Job(
    () => classId,
    async (_, controls): Promise<Student[]> => {
      if (workspace.assessments.length < 2) return [];
      const { students } = await readers.run((api) => api.loadClassList(classId, quiz), controls);
      return students.flatMap(({ student: id, name, section, unidentified }) =>
        id === undefined || unidentified ? [] : { id, name, ...(section && { section }) },
      );
    },
  );
  const inClass = $derived(new Set(listing.result?.map(({ id }) => id)));
  const entries = $derived(new Map(workspace.reading.source.roster.map((entry) => [entry.student, entry])));
  // One who has an id keeps it, since their grade goes back under it. A paper quiz's list is changed in its form.
  const goesByName = $derived(entries.has(student.id) && !hasId(entries.get(student.id)) && !workspace.isOnPaper);
  const mayBeMeant = ({ id, section = '' }: Student): boolean =>
    !names.has(id) && isSameSection(section, student.section ?? '');
  const missing = $derived(
    new Map((goesByName ? (listing.result ?? []) : []).flatMap((one) => (mayBeMeant(one) ? [[one.id, one]] : []))),
  );
  const missingNames = $derived(distinctNames([...missing.values()], []));
  const nameOf = (id: string): string => names.get(id) ?? missingNames.get(id) ?? id;
  const byName = (ids: Iterable<string>): string[] => [...ids].sort((a, b) => compareNames(nameOf(a), nameOf(b)));
  const candidates = $derived.by(() => {
    const [here, away] = [byName(workspace.students.keys()).filter((id) => id !== student.id), byName(missing.keys())];
    return inClass.has(student.id) ? [...here, ...away] : [...away, ...here];
  });
  const labels = $derived(
    new Map([
      ...names,
      ...Array.from(missingNames, ([id, name]): [string, string] => [id, `${name} (not in this quiz)`]),
    ]),
  );

  /** Grades go back by an id, and the other quizzes follow the student whom they have. */
  const worthKeeping = (id: string): number =>
    missing.has(id) ? Infinity : 2 * Number(hasId(entries.get(id))) + Number(inClass.has(id));

  function changeFor({ kept, other }: Pair): Change {
    const classmate = missing.get(kept);
    if (!classmate) return set(MERGED.student, other, kept);
    // It may have been the earlier quiz that had the short name.
    const isFuller = nameWords(classmate.name).length === 1 && nameWords(student.name).length > 1;
    return set(KNOWN_AS, other, {
      typed: student.name,
      classmate: { ...classmate, ...(isFuller && { name: student.name }) },
    });
  }

  function describe(id: string): string {
    const answers = [...workspace.questions.keys()].flatMap((question) => workspace.answer(id, question) ?? []);
    const written = answers.map(wordsOf).filter(Boolean);
    const marks = plural(answers.filter(({ score }) => score !== null).length, 'mark');
    const work = written.length > 0 ? `${plural(written.length, 'answer')}, such as “${written[0]}”` : marks;
    return [hasId(entries.get(id)) && !nameOf(id).includes(id) && id, inClass.has(id) && 'In other quizzes too', work]
      .filter(Boolean)
      .join(' · ');
  }

  function effectOf(pair: Pair): string {
    if (missing.has(pair.kept))
      return `The work of ${nameOf(pair.other)} counts as that of ${nameOf(pair.kept)}, here and in quizzes that you add later.`;
    const merged = arrange(workspace.numbered, withChanges(workspace.decisions, [changeFor(pair)]));
    const sittings = severalSittings(merged, workspace.reading.source.roster).get(pair.kept);
    const counted = sittings?.find(({ counts }) => counts);
    if (!sittings || !counted) return 'No question was answered by both, so their work becomes one attempt.';
    return `All their work is kept, as ${sittings.length} attempts. That of ${nameOf(counted.owner)} counts until you choose another.`;
  }

  function merge(pair: Pair): void {
    workspace.decide('Merge students', [changeFor(pair)]);
    onmerged(pair.kept);
  }
</script>

<!-- The list decides which name is offered, so the dialog waits for it. -->
<JobStatus job={listing} label="Listing the class" />
{#if listing.result}
  <MergeDialog
    title="Merge two students"
    pick="Who is the same person as {nameOf(student.id)}?"
    keep="Keep the name and id of"
    id={student.id}
    {candidates}
    names={labels}
    {describe}
    {worthKeeping}
    onmerge={merge}
    {onclose}
  >
    {#snippet outcome(pair)}{effectOf(pair)} Your other quizzes stay as they are.{/snippet}
  </MergeDialog>
{/if}
