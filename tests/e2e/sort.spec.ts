import { greatest, group } from 'd3-array';
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import model from '../../src/core/vectors/encoder/model.json' with { type: 'json' };
import { exitTicketRows, ideaIn } from '../support/exit-ticket';
import { CLOSER, packText, SUMMER_SCHEME } from '../support/packs';
import { actionsOn, csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

const stepOn = (page) => page.locator('[aria-labelledby=step-title]');
const titleOn = (page) => stepOn(page).getByRole('heading', { level: 2 });
const membersOn = (page) => stepOn(page).getByRole('list').getByRole('button');
const textsOn = (page) => membersOn(page).evaluateAll((all) => all.map((one) => one.children[0].textContent.trim()));
const ready = (page) => expect(stepOn(page)).toHaveAttribute('aria-busy', 'false');

for (const by of ['clicks', 'keys']) {
  test(`an unmarked ticket leads to three true misconceptions in at most 15 ${by}`, async ({ app, page }) => {
    let actions = 0;
    async function press(control) {
      actions++;
      if (by === 'clicks') return control.click();
      const key = await control.getAttribute('aria-keyshortcuts');
      return key ? page.keyboard.press(key.toLowerCase()) : control.press('Enter');
    }
    await app.open(csvFile('Exit ticket.csv', exitTicketRows()));
    await press(page.getByRole('link', { name: 'Sort the answers' }));

    // The teacher knows each answer's idea, and sees only what the screen shows.
    const found = new Set();
    while (found.size < 3) {
      await ready(page);
      const [title, ideas] = [await titleOn(page).innerText(), (await textsOn(page)).map(ideaIn)];
      if (title === 'Which answer is right?') {
        await press(membersOn(page).nth(ideas.indexOf('right')));
        continue;
      }
      const [main] = greatest(group(ideas, String), ([, { length }]) => length);
      if (title.startsWith('Also') || main === 'none') {
        await press(page.getByRole('button', { name: 'Skip' }));
        continue;
      }
      for (const [position, idea] of ideas.entries()) if (idea !== main) await press(membersOn(page).nth(position));
      await press(page.getByRole('button', { name: main === 'right' ? 'Right' : 'Wrong idea', exact: true }));
      if (main !== 'right') found.add(main);
    }
    // The next card takes the focus when it comes.
    await ready(page);
    await press(page.getByRole('link', { name: 'Back to Overview' }));

    const cards = page.getByRole('region', { name: /most widely held wrong ideas/ }).getByRole('listitem');
    await expect(cards).toHaveCount(3);
    for (const card of await cards.all()) {
      const quoted = new Set((await card.locator('blockquote').allInnerTexts()).map((text) => ideaIn(text.trim())));
      expect(quoted.size === 1 && found.delete([...quoted][0]), await card.innerText()).toBe(true);
    }
    expect(actions).toBeLessThanOrEqual(15);
    await expect(page.getByRole('region', { name: 'Marking' })).toContainText('120 answers left');
  });
}

test('a verdict, its stray, name and marks can be taken back, and a doubtful one is asked again', async ({
  app,
  page,
}) => {
  await app.open(csvFile('Energy.csv', energyQuiz({ marked: false }).slice(0, 13)));
  await app.go('Sort');
  await page.getByLabel('Or type a model answer').fill('It uses ATP');
  await page.keyboard.press('Enter');
  await expect(stepOn(page)).toContainText('Model answer: It uses ATP');
  await expect(titleOn(page)).toHaveText(/sun/i);
  const stray = membersOn(page).filter({ hasText: 'the sun gives it' });
  await stray.click();
  await app.expectAccessible();

  // The second click of a double click must not judge the next card.
  await page.getByRole('button', { name: 'Wrong idea' }).dblclick({ delay: 150 });
  await expect(titleOn(page)).toHaveText(/oxygen/i);
  const last = page.getByRole('region', { name: 'Just sorted' });
  await page.keyboard.type('nSunlight powers muscles\ng');
  await expect(last).toHaveText(/5 students\s+Wrong idea\s+Sunlight powers muscles\s*$/);

  await page.keyboard.press('b');
  await expect(stray).toHaveAttribute('aria-pressed', 'true');
  await stray.click();
  await page.keyboard.press('w');
  await expect(last).toContainText('Mark 6 answers: 0 / 1');
  await page.keyboard.press('Control+z');
  await expect(titleOn(page)).toHaveText(/sun/i);
  await page.keyboard.press('Control+y');
  await expect(titleOn(page)).toHaveText(/oxygen/i);

  await page.keyboard.press('s');
  await app.expectAccessible();
  await page.getByRole('dialog').getByRole('button', { name: /sun/i }).first().click();
  await expect(last).toContainText('10 students');

  await app.go('Questions');
  const right = page.getByRole('article', { name: /ATP/ }).first();
  await right.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'A wrong idea', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(/Model answer\s+It uses ATP/);
  await page.getByRole('button', { name: 'It is right' }).click();
  await expect(right).toContainText('You said that this is right');
});

test('on a marked quiz the findings lead, and a card can be cut down to a few', async ({ app, page }) => {
  const answers = [
    ...['', ' then', ' in july', ' I think'].map((end) => `closer to the sun${end}`),
    'tilt',
    'the tilt',
  ];
  const rows = answers.map((answer, n) => ({
    student: `S${n}`,
    question: 'Why?',
    answer,
    score: Number(n > 3),
    max: 1,
  }));
  await app.open(csvFile('Seasons.csv', rows));
  const finding = page.getByRole('region', { name: /most widely held/ }).getByRole('listitem');
  await expect(finding).toContainText(['4 of 6 students']);
  await expect(page.getByRole('region', { name: 'Next step' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Check 1 group in Sort' }).click();

  await expect(stepOn(page)).toContainText(/Marked wrong\s+4 of 6/);
  for (const text of ['in july', 'then']) await membersOn(page).filter({ hasText: text }).click();
  await membersOn(page).filter({ hasText: 'I think' }).click();
  await page.keyboard.press('o');
  await expect(stepOn(page).getByRole('button', { pressed: true })).toHaveText([/^\s*closer to the sun\s+Out/]);
  await page.keyboard.press('w');
  await expect(titleOn(page)).toHaveText('All sorted');
  await app.go('Overview');
  await expect(finding).toContainText(['3 of 6 students']);
});

test('options are sorted across two tabs, and Back takes back only the marks', async ({ app, page, context }) => {
  await app.open(
    csvFile(
      'Poll.csv',
      [...'AAABBCC'].map((answer, n) => ({ student: `S${n}`, question: 'Which?', answer })),
    ),
  );
  await app.go('Sort');
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  await expect(titleOn(page)).toHaveText('Option A');
  await expect(page.getByRole('button', { name: 'Not one idea' })).toHaveCount(0);
  await page.keyboard.press('w');
  await app.saved();

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('list', { name: 'Answers' }).getByRole('button', { name: 'B' }).click();
  await expect(titleOn(other)).toHaveText('All sorted');
  await actionsOn(other).saved();
  await other.close();

  await expect(titleOn(page)).toHaveText('All sorted');
  const mark = page.getByRole('button', { name: 'Mark 7 answers: 0 if wrong' });
  await mark.click();
  await ready(page);
  await page.keyboard.press('b');
  await mark.click();
  await app.go('Overview');
  await expect(page.getByText('5 students lost marks')).toBeVisible();

  // A starter can be addressed by its rank.
  await page.goto(page.url().replace(/overview$/, 'present/2'));
  await expect(page.getByRole('combobox', { name: 'Wrong idea' }).locator(':checked')).toContainText('(2 students)');
});

test('a pack’s idea is a finding at once, and one click puts it on a slide', async ({ app, page }) => {
  const rows = exitTicketRows().filter(({ question }) => question === 'Q1');
  await app.open(csvFile('Seasons.csv', rows));
  const pack = packText([{ ...SUMMER_SCHEME, text: rows[0].question_text }]);
  await page
    .getByLabel('Import a pack')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer: Buffer.from(pack) });
  await page.getByRole('button', { name: /^Add \d ideas/ }).click();
  const finding = page
    .getByRole('region', { name: /most widely held/ })
    .getByRole('listitem')
    .filter({ hasText: CLOSER.name });
  await expect(finding).toContainText(/Perhaps 11 of 30 students.*From a pack.*closer/s);
  await page.getByRole('button', { name: /^Accept all \d+ suggestions/ }).click();
  await expect(finding).toContainText(/^\s*11 of 30 students/);
  await app.go('Starter');
  await page.getByRole('button', { name: 'Show the class' }).click();
  await expect(page.getByRole('dialog')).toContainText(`11 of us thought: ${CLOSER.name}`);
});

test.describe('once the meanings arrive', () => {
  const NETWORK = `encoder/${model.network.name}`;
  test.skip(!existsSync(`dist/${NETWORK}`), 'This build has no model.');
  test.use({ wordsOnly: false });

  test('the cards under the pointer hold still until it leaves', async ({ app, page, context }) => {
    let arrive;
    const allowed = new Promise((resolve) => (arrive = resolve));
    await context.route(`**/${NETWORK}`, (route) => allowed.then(() => route.continue()));
    const answers =
      'We are closer to the sun|closer to the sun|the sun is closer|Our planet gets nearer|There is less distance between us|The axis is tilted|because of the tilted axis|its axis is tilted|We lean towards it|Our half is angled to face it';
    await app.open(
      csvFile(
        'Seasons.csv',
        answers.split('|').map((answer, n) => ({ student: `S${n}`, question: 'Why is it warmer in summer?', answer })),
      ),
    );
    await app.go('Questions');
    const cards = page.getByRole('article');
    await cards.first().hover();
    const before = await cards.allInnerTexts();
    arrive();
    const offer = page.getByText('Better groups are ready');
    await expect(offer).toBeVisible();
    expect(await cards.allInnerTexts()).toEqual(before);
    await page.getByRole('heading', { level: 1 }).hover();
    await expect(offer).toBeHidden();
    expect(await cards.allInnerTexts()).not.toEqual(before);
  });
});

test('answers like another question’s wrong idea are asked about, and not judged', async ({ app, page, context }) => {
  // The suggestions come well after the groups, as on a slow laptop.
  await context.route('**/term.worker-*', (route) => setTimeout(1500).then(() => route.continue()));
  const heavy = ['Heavier things fall faster', 'The heavier one falls faster', 'heavier things always fall faster'];
  const rows = ['Ada', 'Bram', 'Cleo', 'Dev', 'Esme', 'Farid', 'Gita', 'Hal'].flatMap((student, at) => [
    {
      student,
      question: 'Which lands first, a ball or a marble?',
      answer: heavy[at] ?? 'They land together',
      score: heavy[at] ? 0 : 1,
      idea: heavy[at] ? 'Weight decides' : '',
    },
    { student, question: 'What about a coin and a feather?', answer: heavy[7 - at] ?? 'idk', score: '', idea: '' },
  ]);
  await app.open(csvFile('Falling.csv', rows));
  await app.go('Sort');
  await page.getByRole('button', { name: 'Skip all model answers' }).click();
  await expect(stepOn(page)).toContainText('The same as ‘Weight decides’?');
  await ready(page);
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  await expect(titleOn(page)).toHaveText('Do these show ‘Weight decides’?');
  await expect(stepOn(page).getByRole('button', { name: 'Right', exact: true })).toHaveCount(0);
  await ready(page);
  await page.getByRole('button', { name: 'Yes, add 3' }).click();
  await app.go('Overview');
  await expect(page.getByRole('listitem').filter({ hasText: 'Weight decides' }).first()).toContainText('6 of 8');
});
