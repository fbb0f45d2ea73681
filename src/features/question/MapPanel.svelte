<script lang="ts">
  import { Job } from '../../state/job.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import AnswerMap, { type MapGroup } from '../../charts/AnswerMap.svelte';
  import type { Card, QuestionHoldings } from '../../core/ideas';
  import type { Question } from '../../core/gradebook';
  import { plural } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import { wordsWithChoice } from '../shared/answers';
  import { cardColour } from '../shared/colours';
  import { groupers } from '../../workers/clients';
  import { UNGROUPED, type Selection } from './selection.svelte';

  interface Props {
    question: Question;
    found: QuestionHoldings;
    /** In the order of the screen. */
    cards: Card[];
    selection: Selection;
    onselect: (students: string[]) => void;
  }
  const { question, found, cards, selection, onselect }: Props = $props();
  const workspace = getWorkspace();

  // An answer has one dot: on the first card that holds it, or else on one that it is suggested for.
  const drawn = $derived.by(() => {
    const taken = new Set(found.ungrouped);
    const untaken = (students: string[]): string[] =>
      students.filter((student) => !taken.has(student) && taken.add(student));
    const held = cards.map((card) => untaken(card.students));
    return cards.map((card, position) => ({ ...card, students: [...held[position], ...untaken(card.suggested)] }));
  });

  const job = new Job(
    () =>
      [
        question,
        workspace.shown.answersTo(question.id),
        { ...found, groups: drawn.filter(({ students }) => students.length > 0) },
      ] as const,
    (input, controls) => groupers.run((api) => api.mapAnswers(...input), controls),
    { queue: true },
  );
  const places = $derived(new Map(job.result?.map((place) => [place.student, place])));

  const pointsOf = (students: string[], suggested = new Set<string>()): MapGroup['points'] =>
    workspace.answersOf(question.id, students).flatMap((answer) => {
      const place = places.get(answer.student);
      return place
        ? [
            {
              id: answer.student,
              x: place.x,
              y: place.y,
              text: wordsWithChoice(answer),
              hollow: suggested.has(answer.student),
            },
          ]
        : [];
    });
  const groups: MapGroup[] = $derived([
    { key: UNGROUPED, name: 'In no group', colour: 'var(--series-none)', points: pointsOf(found.ungrouped) },
    ...drawn.map(({ key, name, colour, verdict, students, suggested }, position) => ({
      key,
      name,
      number: position + 1,
      colour: cardColour({ colour, verdict }),
      outlined: verdict === 'unknown',
      points: pointsOf(students, new Set(suggested)),
    })),
  ]);
  const wrong = $derived(cards.filter(({ verdict }) => verdict === 'wrong').length);
  const title = $derived(
    `${plural(places.size, 'answer')}, ${wrong > 0 ? plural(wrong, 'wrong idea') : plural(cards.length, 'group')}`,
  );

  function pick(student: string): void {
    selection.toggle(student);
    onselect([student]);
  }

  function pickMany(students: string[]): void {
    selection.select(students);
    onselect(students);
  }
</script>

{#if job.result}
  <AnswerMap {title} {groups} selected={selection.students} focus={selection.focus} onpick={pick} onbrush={pickMany} />
{:else}
  <JobStatus {job} label="Drawing the map" />
{/if}
