import { answersByQuestion, answerKey } from '../../core/gradebook/answers';
import type { Reading } from '../types';
import { pairOff, profilesOf, workOf, type Profile } from './match';

/**
 * Where each decision's key moves when the same files are read another way, as when another column becomes the
 * students' id. Keys that stay are left out. Both readings list students and questions in the files' order.
 */
export function movedKeys(before: Reading, after: Reading): Map<string, string> {
  const questionsOf = ({ gradebook }: Reading): { id: string; work: string }[] =>
    answersByQuestion(gradebook).map(([{ id }, answers]) => ({
      id,
      work: answers.map(({ text, score }) => text || score).join('\n'),
    }));
  // The roles are swapped here: each matching leads from an id before to the id after.
  const questions = pairOff(questionsOf(after), questionsOf(before), [
    ({ id, work }) => `${id}\n${work}`,
    ({ work }) => work,
    ({ id }) => id,
  ]);
  const kinds = new Map(after.gradebook.questions.map(({ id, kind }) => [id, kind === 'marks']));
  const steady = before.gradebook.questions.filter(
    ({ id, kind }) => kinds.get(questions.get(id) ?? '') === (kind === 'marks'),
  );
  const idsBefore = new Map(steady.map(({ id }) => [id, questions.get(id)]));
  const idsAfter = new Set(idsBefore.values());
  const work = (profile: Profile, isBefore: boolean): string =>
    workOf(profile, (id) => (isBefore ? idsBefore.get(id) : idsAfter.has(id) ? id : undefined), true);
  const students = pairOff(profilesOf(after), profilesOf(before), [
    (profile, isBefore) => `${profile.id}\n${work(profile, isBefore)}`,
    (profile, isBefore) => `${profile.name}\n${work(profile, isBefore)}`,
    work,
    ({ id }) => id,
  ]);

  const moved = new Map([...questions].filter(([from, to]) => from !== to));
  for (const answer of before.gradebook.answers) {
    const [student, question] = [students.get(answer.student), questions.get(answer.question)];
    if (student === undefined || question === undefined) continue;
    if (student !== answer.student || question !== answer.question)
      moved.set(answerKey(answer), answerKey({ student, question }));
  }
  return moved;
}
