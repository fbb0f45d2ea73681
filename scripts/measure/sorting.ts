// How soon a simulated teacher at the Sort screen gets marked classes to agree with the experts.
// Usage: npx tsx scripts/measure/sorting.ts [--words-only] FILE.csv...   For the labels, see tasks.ts.
import { mean, range } from 'd3-array';
import { agreementWith, filesGiven, loadTask, type Task } from './tasks';
import { sortByNames } from './teacher';

const tasks: Task<string>[] = [];
for (const file of filesGiven) tasks.push(await loadTask<string>(file));

const budgets = range(0, 19, 3);
const perQuestion = (count: (task: Task<string>) => number): string | undefined =>
  mean(tasks, (task) => count(task) / task.gradebook.questions.length)?.toFixed(1);
const answers = perQuestion(({ gradebook }) => gradebook.answers.length);
const wrong = perQuestion(({ gradebook }) => gradebook.answers.filter(({ score }) => score === 0).length);
console.log(`A question has ${answers} answers, of which ${wrong} are wrong.`);
console.log(`| actions a question | ${budgets.join(' | ')} |`);

for (const unnamed of ['stray', 'unknown'] as const) {
  const curves = tasks.map((task) => {
    const moments = [...sortByNames(task.gradebook, task.labels, unnamed, task.meanings)];
    return budgets.map((budget) => {
      const { holdings } =
        moments.findLast(({ actions }) => actions <= budget * task.gradebook.questions.length) ?? moments[0];
      return agreementWith(
        task,
        (id) => holdings.get(id)?.cards.map((card) => [...card.students, ...card.suggested]) ?? [],
      );
    });
  });
  const row = budgets.map((_, at) => mean(curves, (curve) => curve[at])?.toFixed(2));
  console.log(`| an unnamed answer is ${unnamed === 'stray' ? 'a stray' : 'left where it is'} | ${row.join(' | ')} |`);
}
