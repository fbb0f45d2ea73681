// Measures the groups against experts' labels.
// Usage: npx tsx scripts/measure/groups.ts [--words-only] FILE.csv...   Files that share a name up to the first dot are
// averaged. The labels (see tasks.ts) are names of ideas, or 1 and 0 for right and wrong. A file that has none beside it
// must be marked: an unmarked class of 30 is drawn for each question, with and without its model answer.
import { basename } from 'node:path';
import { group, mean, sort, sum } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { meaningsOfAnswers } from '../../src/cli/meanings';
import { answerKey, answersByQuestion, type Answer } from '../../src/core/gradebook';
import { groupQuestions, type Group } from '../../src/core/groups';
import { seededRandom, shuffled } from '../../src/core/math';
import { agreementWith, beside, filesGiven, loadTask, wordsOnly, type Task } from './tasks';

type Figures = Record<string, number | undefined>;

const CLASS = 30;
const pairs = (count: number): number => (count * (count - 1)) / 2;

function groupsIn({ gradebook, meanings }: Task<unknown>): Map<string, Group[]> {
  const found = groupQuestions(answersByQuestion(gradebook), meanings);
  return new Map(found.map(({ question, groups }) => [question, groups.filter(({ students }) => students.length > 1)]));
}

function againstNames(task: Task<string>): Figures {
  const groups = groupsIn(task);
  return {
    'adjusted Rand index': agreementWith(task, (id) => groups.get(id)?.map(({ students }) => students) ?? []),
    grouped: sum([...groups.values()].flat(), ({ students }) => students.length) / task.gradebook.answers.length,
  };
}

/** docs/methods/groups.md defines these. */
function againstMarks(task: Task<number>): Figures {
  const groups = groupsIn(task);
  const questions = answersByQuestion(task.gradebook).map(([{ id }, answers]) => {
    const isWrong = (student: string): boolean => !task.labels.get(answerKey({ student, question: id }));
    const cards = (groups.get(id) ?? []).map(({ students, verdict, likely }) => ({
      size: students.length,
      wrong: students.filter(isWrong).length,
      isFlagged: (likely ?? verdict) === 'wrong',
    }));
    const wrong = answers.filter(({ student }) => isWrong(student)).length;
    const flagged = sort(cards, ({ size }) => -size).filter(({ isFlagged }) => isFlagged);
    const needed = Math.max(1, wrong / 3);
    const leading = flagged.filter((_, at) => sum(flagged.slice(0, at), ({ size }) => size) < needed);
    const lead =
      sum(leading, (card) => card.wrong) /
      Math.max(
        needed,
        sum(leading, ({ size }) => size),
      );
    return { cards, wrong, lead, caught: sum(flagged, (card) => card.wrong) };
  });
  const cards = questions.flatMap((question) => question.cards);
  const grouped = sum(cards, ({ size }) => size);
  return {
    purity: sum(cards, ({ size, wrong }) => (pairs(wrong) + pairs(size - wrong)) / (size - 1)) / (grouped / 2),
    grouped: grouped / task.gradebook.answers.length,
    size: grouped / cards.length,
    lead: mean(questions, ({ lead }) => lead),
    caught: sum(questions, ({ caught }) => caught) / sum(questions, ({ wrong }) => wrong),
  };
}

/** A class for each question that at least a seventh of it gets right, and a seventh wrong. */
async function drawnClasses(file: string): Promise<Task<number>> {
  const whole = await loadGradebook([file]);
  const random = seededRandom(1);
  const drawn = answersByQuestion(whole).flatMap(([question, all]) => {
    const answers = shuffled(all, random).slice(0, CLASS);
    const right = answers.map(({ score }) => Number(score === question.max));
    return Math.abs((mean(right) ?? 0) - 0.5) <= 0.5 - 1 / 7 ? { question, answers, right } : [];
  });
  const unmarked = ({ student, question, text }: Answer): Answer => ({ student, question, text, score: null });
  const gradebook = {
    students: whole.students,
    questions: drawn.map(({ question }) => question),
    answers: drawn.flatMap(({ answers }) => answers.map(unmarked)),
  };
  const labels = drawn.flatMap(({ answers, right }) =>
    answers.map((answer, at) => [answerKey(answer), right[at]] as const),
  );
  return { gradebook, labels: new Map(labels), meanings: await meaningsOfAnswers({ wordsOnly }, gradebook) };
}

function print(name: string, runs: Figures[]): void {
  const figures = Object.keys(runs[0]).map(
    (figure) => `${figure} ${mean(runs, (run) => run[figure])?.toFixed(3) ?? '–'}`,
  );
  console.log(`${name}: ${figures.join(', ')}`);
}

for (const [name, files] of group(filesGiven, (file) => basename(file).split('.')[0])) {
  if (!beside(files[0], 'gold.json')) {
    const task = await drawnClasses(files[0]);
    const questions = task.gradebook.questions.map((question) => ({ ...question, reference: undefined }));
    print(`${name}, ${questions.length} questions, bare`, [
      againstMarks({ ...task, gradebook: { ...task.gradebook, questions } }),
    ]);
    print(`${name}, with model answers`, [againstMarks(task)]);
    continue;
  }
  const runs: Figures[] = [];
  for (const file of files) {
    const task = await loadTask<string | number>(file);
    const isMarks = [...task.labels.values()].some((label) => typeof label === 'number');
    runs.push(isMarks ? againstMarks(task as Task<number>) : againstNames(task as Task<string>));
  }
  print(name, runs);
}
