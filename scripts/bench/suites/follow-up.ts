import { followIdeas, linkOffers, type ReadQuiz } from '../../../src/core/followup';
import { loadGradebook } from '../../../src/cli/input';
import { answersByQuestion, NO_DECISIONS } from '../../../src/core/gradebook';
import { groupQuestions } from '../../../src/core/groups';
import { holdingsOf } from '../../../src/core/ideas';
import { generatedRows, writeClass, type PlainRow } from '../classes';
import { timeCall } from '../timing';
import type { Bench, Suite } from '../types';

const QUESTIONS = 5;

async function read(bench: Bench, title: string, rows: PlainRow[]): Promise<ReadQuiz> {
  const gradebook = await loadGradebook([writeClass(bench.scratch, title, rows).file]);
  const quiz = { assessment: { id: title, title }, gradebook, decisions: NO_DECISIONS };
  return { ...quiz, holdings: holdingsOf(quiz, groupQuestions(answersByQuestion(gradebook))) };
}

/** The slowest kind: every question is asked again and left unmarked, so each wrong group is looked for in every answer. */
const suite: Suite = async (bench) => {
  for (const students of [30, 600, 6000]) {
    const unmarked = generatedRows(students, QUESTIONS, 2).map((row) => ({ ...row, score: '' }));
    const term = [await read(bench, 'first', generatedRows(students, QUESTIONS)), await read(bench, 'later', unmarked)];
    const followed = followIdeas(term).filter(({ followUps }) => followUps.length > 0).length;
    bench.report({
      what: `the follow-up of ${QUESTIONS} questions asked again, ${students.toLocaleString('en')} students`,
      seconds: await timeCall(() => [followIdeas(term), linkOffers(term)]),
      note: `${followed} ideas, once both quizzes are grouped`,
    });
  }
};
export default suite;
