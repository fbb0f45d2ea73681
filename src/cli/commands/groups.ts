import { answersByQuestion, inCanonicalOrder } from '../../core/gradebook';
import { groupAnswers, type Group } from '../../core/groups';
import { loadGradebook } from '../input';
import { meaningsOfAnswers } from '../meanings';
import type { Options } from '../options';

export async function run(options: Options): Promise<{ groups: (Group & { question: string })[] }> {
  const gradebook = inCanonicalOrder(await loadGradebook(options.files, options.pack));
  const meanings = await meaningsOfAnswers(options, gradebook);
  const groups = answersByQuestion(gradebook).flatMap(([question, answers]) =>
    groupAnswers(question, answers, meanings).groups.map((group) => ({
      question: question.id,
      ...group,
      name: group.idea ?? group.name,
    })),
  );
  return { groups };
}
