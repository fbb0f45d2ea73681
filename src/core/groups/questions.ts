import { sum } from 'd3-array';
import type { Answer, Question } from '../gradebook';
import { groupAnswers } from './group';
import type { QuestionGroups } from './types';
import type { OnProgress } from '../progress';
import type { Meanings } from '../vectors';

export function groupQuestions(
  questions: [Question, Answer[]][],
  meanings?: Meanings,
  onProgress?: OnProgress,
): QuestionGroups[] {
  const total = sum(questions, ([, answers]) => answers.length);
  let done = 0;
  return questions.map(([question, answers]) => {
    onProgress?.(done / Math.max(total, 1));
    done += answers.length;
    return groupAnswers(question, answers, meanings);
  });
}
