// What a merge does to the answers. Nothing here changes the reading, so whatever gives way is back when they part.
import { group, max } from 'd3-array';
import { answerKey, originOf, questionsById } from './answers';
import { keyOf } from './decisions';
import type { Fates } from './fates';
import { allAnswersOf, countedSittings, FIRST_SITTING, sittingOf, withAnswers } from './sittings';
import type { Answer, Gradebook, Question, Student } from './types';

type Merged = Fates['merged'];
type Questions = ReadonlyMap<string, Question>;

const hasWords = ({ text, choice }: Answer): boolean => text.trim() !== '' || Boolean(choice);

/** Whether the answer holds any work. A 0 beside no text is none, unless the question has only marks. */
export function showsWork(answer: Answer, questions: Questions): boolean {
  const { score, question } = answer;
  return hasWords(answer) || (score !== null && (score !== 0 || questions.get(question)?.kind === 'marks'));
}

/** Whether two answers say different things. A mark alone contradicts no words. */
export function differ(a: Answer, b: Answer): boolean {
  if (hasWords(a) && hasWords(b)) return a.text !== b.text || a.choice !== b.choice;
  return !hasWords(a) && !hasWords(b) && a.score !== b.score;
}

/** What an answer is the student's only one of. */
const slotOf = (answer: Answer): string => keyOf(answerKey(answer), sittingOf(answer));

const moved = (answer: Answer, to: Partial<Answer>): Answer => ({ ...answer, ...to, movedFrom: originOf(answer) });

/** One answer for each slot: the first that holds work. Where it has no mark or decision, a copy of it lends one. */
function joined(answers: Answer[], isWork: (answer: Answer) => boolean): Answer[] {
  return [...group(answers, slotOf).values()].map((rivals) => {
    const worked = rivals.some(isWork) ? rivals.filter(isWork) : rivals;
    const first = worked.find(hasWords) ?? worked[0];
    const copies = worked.filter((other) => other !== first && !differ(first, other));
    if (copies.length === 0) return first;
    return {
      ...first,
      score: first.score ?? copies.find(({ score }) => score !== null)?.score ?? null,
      copies: [...(first.copies ?? []), ...copies.flatMap((copy) => [originOf(copy), ...(copy.copies ?? [])])],
    };
  });
}

function absorbing(kept: Question, other: Question): Question {
  return {
    ...kept,
    ...(kept.kind === 'marks' && { kind: other.kind }),
    ...(kept.maxIsGuess && other.max >= kept.max && { max: other.max, maxIsGuess: other.maxIsGuess }),
    reference: kept.reference ?? other.reference,
  };
}

export function withMergedQuestions(gradebook: Gradebook, merged: Merged): Gradebook {
  if (merged.size === 0) return gradebook;
  const questions = questionsById(gradebook);
  const isWork = (answer: Answer): boolean => showsWork({ ...answer, ...originOf(answer) }, questions);
  const parts = group(gradebook.questions, ({ id }) => merged.get(id));
  return {
    ...withAnswers(gradebook, (answers) => {
      const sides = group(answers, ({ question }) => (merged.has(question) ? 'leaving' : parts.has(question)));
      const arriving = sides.get('leaving')?.map((answer) => moved(answer, { question: merged.get(answer.question) }));
      return [...(sides.get(false) ?? []), ...joined([...(sides.get(true) ?? []), ...(arriving ?? [])], isWork)];
    }),
    questions: (parts.get(undefined) ?? []).map((kept) => (parts.get(kept.id) ?? []).reduce(absorbing, kept)),
  };
}

/** One who is kept, and has no period, takes that of a student who was merged into them. */
export function withMergedSections(students: Student[], merged: Merged): Student[] {
  const brought = new Map(students.flatMap(({ id, section }) => (section ? [[merged.get(id), section]] : [])));
  return students.map((one) => (one.section || !brought.has(one.id) ? one : { ...one, section: brought.get(one.id) }));
}

/**
 * A merged student's sittings become further sittings of the one who is kept, under ids that name their first owner.
 * But two first sittings that are halves of one, as when somebody drops out of a game and rejoins, are put together.
 */
export function withMergedStudents(gradebook: Gradebook, merged: Merged): Gradebook {
  if (merged.size === 0) return gradebook;
  const questions = questionsById(gradebook);
  const isWork = (answer: Answer): boolean => showsWork(answer, questions);
  const isFirst = (answer: Answer): boolean => sittingOf(answer) === FIRST_SITTING;
  const distinctQuestions = (answers: Answer[]): number => new Set(answers.map(({ question }) => question)).size;
  const byStudent = group(allAnswersOf(gradebook), ({ student }) => student);
  const longest = max(byStudent.values(), (answers) => answers.filter(isFirst).length) ?? 0;
  const counted = countedSittings(gradebook);

  for (const [student, kept] of merged) {
    const [own, theirs] = [byStudent.get(kept) ?? [], byStudent.get(student) ?? []];
    const firsts = [...own, ...theirs].filter(isFirst);
    const work = firsts.filter(isWork);
    // Where each student draws some of the questions, two whole sittings may have none in common.
    const areHalves = distinctQuestions(work) === work.length && distinctQuestions(firsts) <= longest;
    const idOf = (sitting: string): string =>
      areHalves && sitting === FIRST_SITTING ? sitting : keyOf(sitting, student);
    const arriving = theirs.map((answer) => moved(answer, { student: kept, sitting: idOf(sittingOf(answer)) }));
    const [hasWork, theirCounted] = [own.some(isWork), counted.get(student)];
    if (!hasWork && theirCounted !== undefined) counted.set(kept, idOf(theirCounted));
    byStudent.set(kept, joined(hasWork ? [...own, ...arriving] : [...arriving, ...own], isWork));
    byStudent.delete(student);
  }
  const sides = group([...byStudent.values()].flat(), (answer) => counted.get(answer.student) === sittingOf(answer));
  return {
    ...gradebook,
    students: withMergedSections(gradebook.students, merged).filter(({ id }) => !merged.has(id)),
    answers: sides.get(true) ?? [],
    otherSittings: sides.get(false) ?? [],
  };
}
