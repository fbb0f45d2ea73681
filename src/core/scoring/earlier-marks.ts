import type { Answer, Example, Gradebook, Question } from '../gradebook';

const isMarked = ({ share, model }: Example): boolean => share !== undefined && !model;

/** The gradebook with what was marked in other quizzes as further marked answers, after its own. They are nobody's. */
export function withEarlierMarks(gradebook: Gradebook): Gradebook {
  const earlier = gradebook.questions.flatMap(({ id, max, examples = [] }) =>
    examples
      .filter(isMarked)
      .map(({ text, choice, share = 0 }): Answer => ({ student: '', question: id, text, choice, score: share * max })),
  );
  if (earlier.length === 0) return gradebook;
  const questions = gradebook.questions.map((question): Question => ({
    ...question,
    examples: question.examples?.filter((example) => !isMarked(example)),
  }));
  return { ...gradebook, questions, answers: [...gradebook.answers, ...earlier] };
}
