import { answersByQuestion, inCanonicalOrder, type Answer, type Question } from '../../core/gradebook';
import { readAttempts } from '../../core/groups';
import { InputError } from '../../core/errors';
import { loadGradebook } from '../input';
import { meaningsOfAnswers } from '../meanings';
import type { Options } from '../options';

interface Holding {
  student: string;
  question: string;
  idea: string;
  probability: number;
  /** The part of the answer that shows it best. */
  sentence: string;
}

/** An idea that a file's `idea` column names belongs to the scheme too. Here an idea's id is its name. */
function withNamedIdeas(question: Question, answers: Answer[]): Question {
  const listed = new Map(question.ideas?.map((idea) => [idea.id, idea]));
  const ids = new Set([...listed.keys(), ...answers.flatMap(({ ideas = [] }) => ideas).sort()]);
  return ids.size > 0
    ? { ...question, ideas: Array.from(ids, (id) => ({ ...listed.get(id), id, name: id })) }
    : question;
}

export async function run(options: Options): Promise<{ holdings: Holding[] }> {
  const gradebook = inCanonicalOrder(await loadGradebook(options.files, options.pack));
  const asked = answersByQuestion(gradebook)
    .map(([question, answers]) => ({ question: withNamedIdeas(question, answers), answers }))
    .filter(({ question }) => question.ideas);
  if (asked.length === 0)
    throw new InputError('No question has a scheme. Give one with --pack, or name some ideas in an ‘idea’ column.');
  const meanings = await meaningsOfAnswers(
    options,
    { ...gradebook, questions: asked.map(({ question }) => question) },
    true,
  );
  const holdings = asked.flatMap(({ question, answers }) => {
    const read = readAttempts(question, answers, meanings);
    return answers.flatMap((answer) =>
      (question.ideas ?? []).map(({ id }, column): Holding => {
        const { chance = 0, span } = read.get(answer)?.[column] ?? {};
        const sentence = span ? answer.text.slice(span.start, span.end) : '';
        return { student: answer.student, question: question.id, idea: id, probability: chance, sentence };
      }),
    );
  });
  return { holdings };
}
