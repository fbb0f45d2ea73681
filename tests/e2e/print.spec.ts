import { readFileSync } from 'node:fs';
import { range } from 'd3-array';
import Papa from 'papaparse';
import { csvFile, expect, test } from './app';
import { printed } from './paper';
import { energyQuiz } from './quizzes';

const fault = (name) => `tests/fixtures/faults/${name}.csv`;
const rowsOf = (name) => Papa.parse(readFileSync(fault(name), 'utf8'), { header: true, skipEmptyLines: true }).data;
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

test('the sheet lists every holder, on one page', async ({ app, page }) => {
  await app.open(fault('twenty-of-thirty'));
  await follow(page, 'One-page sheet');
  await page.getByLabel('List who holds each idea').check();
  const holders = rowsOf('twenty-of-thirty').flatMap(({ student, score }) => (score === '0' ? student : []));
  const sheet = await printed(page);
  expect([holders.length, sheet.lacks(holders), sheet.pages]).toEqual([20, [], 1]);
});

test('long answers are printed to their ends', async ({ app, page }) => {
  const rows = rowsOf('student-named-sun').filter(({ question, score }) => question === 'Q2' && score === '0');
  await app.open(fault('student-named-sun'));
  await app.go('Students');
  await follow(page, 'Feedback slips');
  await page.getByText('Restore one that is no name').click();
  await page.getByRole('button', { name: 'Restore ‘Sun’' }).click();
  const wanted = rows.flatMap(({ student, question_text, answer }) => [student, question_text, answer]);
  expect(wanted.join()).toContain('END-OF-ANSWER');
  expect((await printed(page)).lacks(wanted)).toEqual([]);
});

test('every group, name, slip and answer is on paper, and the screen folds again', async ({ app, page }) => {
  const THINGS = 'copper glass rubber marble cotton paper steel chalk amber granite velvet nylon bronze cork clay silk';
  const ideas = THINGS.split(' ').map((thing) => `It is made of ${thing}`);
  const students = range(60).map((at) => `Pupil ${101 + at}`);
  const rows = ideas.flatMap((idea, question) =>
    students.map((student, at) => {
      const isWrong = question === 0 ? at < 50 : at % ideas.length === question;
      const answer = isWrong ? idea : 'Charges flow through wires';
      return { student, question: `Q${question + 1}`, answer, score: Number(!isWrong), max: 1 };
    }),
  );
  await app.open(csvFile('Materials.csv', rows));
  await expect(page.getByRole('button', { name: 'Show more (13 left)' })).toBeVisible();
  expect((await printed(page)).lacks(ideas)).toEqual([]);
  await expect(page.getByRole('button', { name: 'Show more (13 left)' })).toBeVisible();

  await app.go('Questions');
  await expect(page.getByRole('button', { name: 'Show all 50' })).toBeVisible();
  expect((await printed(page)).lacks(students)).toEqual([]);

  await app.go('Students');
  await follow(page, 'Reteach groups');
  await page.getByLabel('How to group').selectOption('Everyone who holds each idea');
  expect((await printed(page)).lacks([...ideas, ...students])).toEqual([]);

  await follow(page, 'Feedback slips');
  await expect(page.getByRole('article')).toHaveCount(40);
  expect((await printed(page)).lacks([...ideas, ...students])).toEqual([]);
  await expect(page.getByRole('article')).toHaveCount(40);

  await app.go('Starter');
  await follow(page, 'One-page sheet');
  await page.getByLabel('All 16 ideas').check();
  await page.getByLabel('List who holds each idea').check();
  expect((await printed(page)).lacks([...ideas, ...students.slice(0, 50)])).toEqual([]);
});

test('a question’s printout has the answers that are in no group', async ({ app, page }) => {
  const rows = [...energyQuiz(), { ...energyQuiz()[0], student: 'Wanjiru', answer: 'Protein shakes' }];
  await app.open(csvFile('Energy.csv', rows));
  await app.go('Questions');
  await expect(page.getByRole('button', { name: 'in no group' })).toBeVisible();
  expect((await printed(page)).lacks(rows.flatMap(({ student, answer }) => [student, answer]))).toEqual([]);
});

test('namesakes can tell their slips apart, even with nothing marked', async ({ app, page }) => {
  await app.open(fault('namesakes.1'));
  await app.go('Students');
  await follow(page, 'Feedback slips');
  await expect(page.getByRole('article')).toHaveCount(12);
  const own = ['The Earth is closer to the Sun in summer', 'Because we are closer to the Sun then'];
  expect((await printed(page)).lacks(['Sam Taylor (no. 1)', 'Sam Taylor (no. 2)', ...own])).toEqual([]);
});
