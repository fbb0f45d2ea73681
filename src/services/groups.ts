import type { Answer, Question } from '../core/gradebook';
import { groupQuestions, type QuestionGroups } from '../core/groups';
import { fingerprintOf } from '../core/math';
import type { OnProgress } from '../core/progress';
import type { Meanings } from '../core/vectors';
import { recalledEach, rememberedEach, resultsStarting } from '../db/results';

const BY_MEANING = 'by meaning: ';

/**
 * Groups some of a quiz's questions. A question's groups are kept until it, or an answer to it, changes. Where the
 * meanings are not at hand, 'as last time' takes the groups that they gave, if those still hold, and otherwise uses words.
 */
export async function groupsIn(
  assessmentId: string,
  questions: [Question, Answer[]][],
  meanings?: Meanings | 'as last time',
  onProgress?: OnProgress,
): Promise<QuestionGroups[]> {
  const byWords = questions.map((input) => {
    const [{ id, text, kind, max, reference, ideas, examples }, answers] = input;
    return {
      name: `groups ${id}`,
      stamp: fingerprintOf([text, kind, max, reference, ideas, examples, answers]),
      input,
    };
  });
  const byMeaning = byWords.map((wanted) => ({ ...wanted, name: BY_MEANING + wanted.name }));
  const find = (wanted: typeof byWords, given?: Meanings): Promise<QuestionGroups[]> =>
    rememberedEach(assessmentId, wanted, (missing) =>
      groupQuestions(
        missing.map(({ input }) => input),
        given,
        onProgress,
      ),
    );
  if (meanings !== 'as last time') return find(meanings ? byMeaning : byWords, meanings);
  const recalled = await recalledEach<QuestionGroups>(assessmentId, byMeaning);
  const found = (await find(byWords.filter((_, at) => !recalled[at]))).reverse();
  return recalled.map((groups) => groups ?? (found.pop() as QuestionGroups));
}

/** New whenever meanings give a quiz other groups for 'as last time' to take. */
export async function lastTimeStamp(assessmentId: string): Promise<string> {
  return fingerprintOf((await resultsStarting(assessmentId, BY_MEANING)).map(({ name, stamp }) => [name, stamp]));
}
