import { MARK_SCHEME, paragraphRows } from '../../scripts/bench/points-class';
import { SEEN_MS } from '../../src/features/marking/keys/entry';
import { csvFile, expect, test } from './app';

const SCHEME = `The axis is tilted (2)
Any one of:
• The light is more direct
• The days are longer
Wrong idea: We are closer to the Sun`;
const CLASS = [
  ['Ana', 'The axis is tilted. The light is more direct. The days are longer.'],
  ['Ben', 'I read about this.   The axis is tilted.'],
  ['Bea', 'I read about this. The axis is tilted'],
  ['Cy', 'We are closer to the Sun, and it burns harder.'],
  ['Dee', 'There are more hours of daylight and something leans.'],
  ['Eli', 'The weather changes when the holidays come.'],
  ['Fay', 'Our half of the planet leans over.', 1],
];
const summer = (rows = CLASS) =>
  csvFile(
    'summer.csv',
    rows.map(([student, answer, score = '']) => ({
      ...{ student, question: 'Q1', question_text: 'Why is it warmer in summer?' },
      ...{ answer, score, max: 3 },
    })),
  );

function deskOn(page) {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const card = page.getByRole('region', { name: 'Answer', exact: true });
  const keysOf = (boxes) => boxes.evaluateAll((all) => all.map((box) => box.getAttribute('aria-keyshortcuts')));
  const ticked = () => keysOf(page.getByRole('checkbox', { checked: true }));
  const learnt = () => expect(page.locator('[data-busy=false]')).toBeVisible();
  return {
    press,
    card,
    ticked,
    learnt,
    suggested: () => keysOf(page.getByRole('checkbox', { name: '(suggested)' })),
    total: page.getByRole('status', { name: 'Total' }).locator('strong'),
    who: async () => (await card.innerText()).match(/^(Student )?\w+/)[0],
    marked: (count) => expect(page.getByText(new RegExp(`^${count} of \\d+ marked`))).toBeVisible(),
    tab: (name) => page.getByRole('navigation', { name: 'Marking' }).getByRole('link', { name }).click(),
    row: (name) => page.getByRole('list', { name: 'Marks given' }).locator('> li').filter({ hasText: name }),
    async addScheme(scheme) {
      await page.getByRole('button', { name: 'Add a mark scheme' }).click();
      await page.getByLabel('Type or paste it').fill(scheme);
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await expect(page.getByRole('checkbox').first()).toBeVisible();
      await learnt();
      await page.waitForTimeout(SEEN_MS);
    },
    /** Leaves just these ticked, whatever is suggested. */
    async tick(...wanted) {
      const now = await ticked();
      await press(...now.filter((key) => !wanted.includes(key)), ...wanted.filter((key) => !now.includes(key)), 'y');
    },
    async skipTo(name) {
      for (let skips = 0; skips < CLASS.length && (await this.who()) !== name; skips++) await press('s');
      await expect(card).toContainText(name);
    },
  };
}

test('marks a class by points by keyboard, and keeps it through undo, a reload and a newer file', async ({
  app,
  page,
}) => {
  const desk = deskOn(page);
  await app.open(summer());
  await app.go('Marking');
  await desk.addScheme(SCHEME);
  await app.expectAccessible();

  await test.step('the mark follows the ticks, and only one of a list counts', async () => {
    await desk.skipTo('Ana');
    expect(await desk.suggested()).toEqual(['1', '2', '3']);
    await expect(desk.card.locator('mark[data-keys="2"]')).toHaveText('The light is more direct.');
    await desk.press('1');
    await expect(desk.total).toHaveText('1 / 3');
    await desk.press('0');
    await expect(desk.total).toHaveText('0 / 3');
    await desk.press('1', '2', '3');
    await expect(desk.total).toHaveText('3 / 3');
    await desk.marked(1);
    await desk.press('Enter', 'Enter');
    await desk.marked(2);
  });

  await test.step('one undo takes back all of an answer, and brings it back', async () => {
    await desk.press('u');
    await desk.marked(1);
    await expect(desk.card).toContainText('Ana');
    expect(await desk.suggested()).toEqual(['1', '2', '3']);
    await desk.press('y', 'Enter');
    await desk.marked(2);
  });

  await test.step('equal answers share their ticks, but not a comment', async () => {
    await desk.skipTo('Ben');
    await expect(desk.card.locator('mark[data-keys~="1"]')).toHaveText('The axis is tilted.');
    await desk.tick('1');
    await desk.press('c', 'Tab');
    await expect(page.getByLabel('Comment for Bea')).toBeFocused();
    await page.keyboard.type('See part 2, squid.');
    await desk.press('Enter');
    await expect(desk.card).toContainText('For Bea: See part 2, squid.');
    expect(await desk.ticked()).toEqual(['1']);
    await desk.press('Enter');
    await desk.marked(4);
  });

  await test.step('a new wrong idea is ticked, and leaves the other keys alone', async () => {
    await desk.skipTo('Cy');
    await desk.tick('Q');
    await desk.press('i');
    await page.keyboard.type('A hotter Sun\n');
    await expect(page.getByRole('checkbox', { name: 'A hotter Sun' })).toHaveAttribute('aria-keyshortcuts', 'W');
    expect(await desk.ticked()).toEqual(['Q', 'W']);
    await desk.press('Enter');
    await desk.marked(5);
  });

  await test.step('a total overrules the ticks, and what is typed outlasts a reload', async () => {
    await desk.skipTo('Dee');
    await desk.tick('3');
    await app.saved();
    await page.reload();
    await desk.skipTo('Dee');
    await desk.tick('3');
    await desk.press('.', '5', 'Enter');
    await expect(page.getByRole('alert')).toContainText('the digits tick points');
    await desk.marked(5);
    await desk.press('o', '7', 'Enter');
    await expect(page.getByRole('alert')).toContainText('7 is more than full marks');
    await desk.press('Backspace', '2', '.', '5');
    await expect(desk.card).toContainText('Dee');
    await desk.press('Enter');
    await expect(desk.card).toContainText('Eli');
  });

  await test.step('going back changes the last answer, and a total alone stores no ticks', async () => {
    await desk.press('ArrowLeft');
    await expect(desk.total).toHaveText('2.5 / 3');
    await desk.press('=');
    await expect(desk.total).toHaveText('1 / 3');
    await desk.press('o', '1', ',', '5', 'Enter', 'o', '1', 'Enter', 'Enter');
    await expect(page.getByText('Everything is marked')).toBeVisible();
  });

  await test.step('ticking an answer that the file marked leaves its mark', async () => {
    await desk.tab('Review');
    await page.getByRole('button', { name: 'Tick points for Fay' }).click();
    await desk.learnt();
    await page.waitForTimeout(SEEN_MS);
    await desk.tick('1');
    await expect(desk.total).toHaveText('1 / 3');
    await desk.press('Enter');
    await expect(desk.row('Fay')).toBeFocused();
    await app.expectAccessible();
  });

  await app.saved();
  await app.choose(summer([...CLASS, ['Gus', 'No idea at all.', 0]]));
  await expect(page).toHaveURL(/overview/);
  await app.go('Marking');
  await desk.tab('Review');
  await page.reload();
  for (const [name, mark, ticks] of [
    ['Ana', '3', [/axis/, /direct/, /days/]],
    ['Ben and Bea', '2', [/axis/]],
    ['Cy', '0', [/closer/, /hotter/]],
    ['Dee', '1.5', [/days/]],
    ['Eli', '1', []],
    ['Fay', '1', [/axis/]],
  ]) {
    await expect(desk.row(name).getByRole('textbox')).toHaveValue(mark);
    await expect(desk.row(name).getByRole('listitem')).toHaveText(ticks);
  }
  await expect(page.getByText(/^For \w+:/)).toHaveText(['For Bea:']);
  await expect(desk.row('Dee')).toContainText('Your own total');
  await expect(desk.row('Eli').getByRole('button', { name: 'Tick points' })).toBeVisible();
});

test('holds its suggestions still, and hides them in a blind check', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(csvFile('cycle.csv', paragraphRows(24)));
  await app.go('Marking');
  await desk.addScheme(MARK_SCHEME);
  await expect(desk.card).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('checkbox').last()).toBeInViewport({ ratio: 1 });

  const [first, ...others] = await desk.suggested();
  await desk.press(first);
  await desk.learnt();
  expect(await desk.suggested()).toEqual(others);
  await desk.press(first, 'Enter');

  await desk.learnt();
  await desk.press('b');
  await expect(page.getByRole('region', { name: 'Blind check' })).toBeVisible();
  await desk.press('4');
  await desk.learnt();
  expect(await desk.ticked()).toEqual(['4']);
  await expect(desk.card.locator('mark')).toHaveCount(0);
  await desk.press('Enter');
  await expect(page.getByRole('region', { name: 'Blind check' })).toContainText(/of 1\b.*of your 1 tick/s);
  await desk.press('b');
  await desk.marked(2);
});

test('accepts the sure ones with their ticks, which confirming keeps', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(summer());
  await app.go('Marking');
  await desk.addScheme(SCHEME);
  await desk.press('a');
  await page.getByRole('radio', { name: /80%/ }).check();
  const ticks = [/axis/, /direct/, /days/];
  await expect(page.getByRole('dialog').locator('.line', { hasText: CLASS[0][1] }).getByRole('listitem')).toHaveText(
    ticks,
  );
  await page.getByRole('button', { name: /^Accept \d+ mark/ }).click();
  await desk.tab('Review');
  await desk.row('Ana').getByRole('button', { name: 'Confirm' }).click();
  await expect(desk.row('Ana').getByRole('listitem')).toHaveText(ticks);
  await expect(desk.row('Ana').getByRole('textbox')).toHaveValue('3');
  await expect(desk.row('Ana')).not.toContainText(/Accepted unread|Your own total/);
});

test('comments on an answer whose mark is still being typed, where there are no points', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(summer());
  await app.go('Marking');
  await desk.skipTo('Dee');
  await desk.press('1', '.', 'c');
  await page.keyboard.type('Name what leans: 2 marks.\n');
  await expect(desk.card).toContainText('For Dee: Name what leans: 2 marks.');
  await desk.press('5', 'Enter');
  await desk.marked(2);
  await desk.tab('Review');
  await expect(desk.row('Dee').getByRole('textbox')).toHaveValue('1.5');
});
