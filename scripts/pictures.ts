// Takes the pictures of the guide and the README from the built app, with the invented sample class: npm run pictures
import type { Locator, Page } from '@playwright/test';
import Papa from 'papaparse';
import { goTo, withApp } from './bench/browser';
import { readRows } from './bench/classes';

const FOLDER = 'docs/guide/pictures';
const MARGIN = 12;
/** Narrow, so that the text can be read when a page scales the picture down, and tall, so that nothing scrolls. */
const WINDOW = { width: 1180, height: 1400 };

const MODEL_ANSWERS = [
  'Water vapour from the air condensed',
  'The Sun lights one side of the Moon, and we see only part of the lit side',
  'B',
];
const IDEA = 'Water leaks through the glass';
const STARTER = {
  'Why it is wrong': 'A glass of warm water stays dry outside, so glass does not leak.',
  'Fresh question': 'A sealed can comes out of the fridge, and soon it is wet. Why?',
  'Its answer': 'Water vapour in the air condenses on the cold can.',
};
const LATER_ANSWERS: Record<string, string | undefined> = {
  'Daniel Kim': 'the drink seeps through the can',
  'Caleb Stone': 'it leaks through tiny holes in the metal',
  'Kira Novak': '',
};

/** The exit ticket's class answers the starter's question. The file says who shows the idea, as checking them would. */
function nextTicket(): Buffer {
  const rows = readRows('public/sample/exit-ticket-P1.csv').map(({ Name: student }) => {
    const other = LATER_ANSWERS[student];
    return {
      student,
      question: STARTER['Fresh question'],
      answer: other ?? 'vapour in the air condenses on it',
      score: other === undefined ? 1 : 0,
      idea: other ? IDEA : '',
    };
  });
  return Buffer.from(Papa.unparse(rows));
}

const press = (page: Page, name: string | RegExp): Promise<void> => page.getByRole('button', { name }).first().click();

async function write(page: Page, name: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.blur();
}

/** Waits until no job shows and the screen's text has stopped changing. */
async function settled(page: Page): Promise<void> {
  const busy = page.locator('[aria-busy=true], progress, [role=progressbar]').filter({ visible: true });
  for (let before = '', now = '…'; before !== now || (await busy.count()) > 0;) {
    await page.waitForTimeout(1500);
    [before, now] = [now, await page.locator('body').innerText()];
  }
}

/** Takes the smallest rectangle around the parts. */
async function take(page: Page, name: string, ...parts: Locator[]): Promise<void> {
  await page.mouse.move(0, 0);
  await settled(page);
  const boxes = await Promise.all(
    parts.map((part) => part.first().evaluate((element) => element.getBoundingClientRect())),
  );
  const x = Math.min(...boxes.map(({ left }) => left)) - MARGIN;
  const y = Math.min(...boxes.map(({ top }) => top)) - MARGIN;
  const width = Math.max(...boxes.map(({ right }) => right)) + MARGIN - x;
  const height = Math.max(...boxes.map(({ bottom }) => bottom)) + MARGIN - y;
  await page.screenshot({ path: `${FOLDER}/${name}.png`, clip: { x, y, width, height }, animations: 'disabled' });
}

async function markedQuiz(page: Page): Promise<void> {
  await goTo(page, 'Questions');
  await take(
    page,
    'question',
    page.getByRole('heading', { name: 'Wrong ideas', exact: true }),
    page.getByRole('button', { name: 'Show all 6' }),
    page.locator('main .side'),
  );
  await goTo(page, 'Starter');
  await take(page, 'clicker', page.getByRole('region', { name: 'Clicker question' }));
  await goTo(page, 'Marking');
  await settled(page);
  await press(page, 'Skip');
  await take(page, 'marking', page.locator('.desk'));
  await goTo(page, 'Overview');
  await press(page, 'Try a mark scheme');
  await page.getByRole('link', { name: 'Mark the rest by points' }).click();
  await settled(page);
  await press(page, 'Skip');
  await take(
    page,
    'points',
    page.locator('.desk > *'),
    page.locator('.desk .card', { hasText: 'Save' }),
    page.getByRole('button', { name: 'Blind check' }),
  );
  await page.getByRole('combobox', { name: 'Quiz' }).selectOption({ index: 0 });
  await goTo(page, 'Overview');
}

async function exitTicket(page: Page): Promise<void> {
  const step = page.locator('[aria-labelledby=step-title]');
  await press(page, 'Try an exit ticket');
  await settled(page);
  await goTo(page, 'Sort');
  await take(page, 'right-answer', step);
  for (const answer of MODEL_ANSWERS) {
    await write(page, 'Or type a model answer', answer);
    await press(page, 'Use this');
    await settled(page);
  }
  await goTo(page, 'Overview');
  await take(page, 'likely-wrong', page.getByRole('region', { name: 'Likely wrong' }));

  await goTo(page, 'Sort');
  await press(page, 'Skip all model answers');
  await take(page, 'judge', step, page.getByRole('group', { name: 'Your decision' }));
  await press(page, 'Wrong idea');
  await write(page, 'Name this idea', IDEA);

  await goTo(page, 'Overview');
  await page.getByRole('listitem').filter({ hasText: IDEA }).getByRole('link', { name: 'Open its starter' }).click();
  for (const [name, text] of Object.entries(STARTER)) await write(page, name, text);
  await take(page, 'starter', page.getByRole('button', { name: 'Show the class' }), page.locator('.steps'));

  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'Next ticket.csv', mimeType: 'text/csv', buffer: nextTicket() });
  await take(
    page,
    'follow-up',
    page.getByRole('heading', { name: 'Did the reteaching work?' }),
    page.getByRole('article', { name: `Follow-up: ${IDEA}` }),
  );
}

await withApp(
  async (page) => {
    page.setDefaultTimeout(60_000);
    await page.setViewportSize(WINDOW);
    await take(page, 'start', page.getByRole('region', { name: 'Open a quiz' }));
    await press(page, 'Try a sample class');
    await markedQuiz(page);
    await exitTicket(page);
    await goTo(page, 'Department');
    await take(page, 'department', page.locator('main table'));
  },
  { wordsOnly: false },
);
