import { answersByQuestion, inCanonicalOrder } from '../../core/gradebook';
import { groupAnswers, type Group } from '../../core/groups';
import type { Span } from '../../core/text';
import { loadGradebook } from '../input';
import { meaningsOfAnswers } from '../meanings';
import type { Options } from '../options';

type Printed = Omit<Group, 'spans'> & { question: string; spans?: Record<string, Span> };

export async function run(options: Options): Promise<{ groups: Printed[] }> {
  const gradebook = inCanonicalOrder(await loadGradebook(options.files, options.pack));
  const meanings = await meaningsOfAnswers(options, gradebook);
  const groups = answersByQuestion(gradebook).flatMap(([question, answers]) =>
    groupAnswers(question, answers, meanings).groups.map((group) => ({
      question: question.id,
      ...group,
      name: group.idea ?? group.name,
      spans: group.spans && Object.fromEntries(group.spans),
    })),
  );
  return { groups };
}
