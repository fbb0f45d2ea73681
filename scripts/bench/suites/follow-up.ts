import { followIdeas, linkOffers, type ReadQuiz } from '../../../src/core/followup';
import { loadGradebook } from '../../../src/cli/input';
import { answersByQuestion, NO_DECISIONS } from '../../../src/core/gradebook';
import { groupQuestions } from '../../../src/core/groups';
import { holdingsOf } from '../../../src/core/ideas';
import { goTo, shown } from '../browser';
import { generatedRows, writeClass, type PlainRow } from '../classes';
import { timeCall } from '../timing';
import type { Bench, Suite } from '../types';
import { timeInBrowser } from '../usage';

const QUESTIONS = 5;
const FOLLOWED = 'section[aria-label=Follow-up][aria-busy=false] article';

async function read(bench: Bench, title: string, rows: PlainRow[]): Promise<ReadQuiz> {
  const gradebook = await loadGradebook([writeClass(bench.scratch, title, rows).file]);
  const quiz = { assessment: { id: title, title }, gradebook, decisions: NO_DECISIONS };
  return { ...quiz, holdings: holdingsOf(quiz, groupQuestions(answersByQuestion(gradebook))) };
}

async function timeLastQuiz({ scratch, report }: Bench): Promise<void> {
  const { STUDENTS, WEEKS, openLastQuiz, restart, withSchoolYear } = await import('../school-year');
  await withSchoolYear(scratch, async (page) => {
    async function time(what: string, work: () => Promise<void>): Promise<void> {
      report({ what: `quiz ${WEEKS} of a class of ${STUDENTS}: ${what}`, ...(await timeInBrowser(page, work)) });
    }
    for (const when of ['with no quiz opened before', 'again']) {
      await restart(page);
      await time(`the Overview's follow-up, ${when}`, () => openLastQuiz(page).then(() => shown(page, FOLLOWED)));
    }

    await page
      .getByRole('button', { name: /^Check \d+ answer/ })
      .first()
      .click();
    await page.getByRole('button', { name: /^The rest/ }).click();
    await page
      .getByRole('radio', { name: /^Holds it/ })
      .first()
      .check();
    const changing = async (button: RegExp): Promise<void> => {
      const before = await page.locator(FOLLOWED).allTextContents();
      await page.getByRole('button', { name: button }).first().click();
      await page.waitForFunction(
        ([cards, was]) =>
          ![was, ''].includes(Array.from(document.querySelectorAll(cards), (card) => card.textContent).join()),
        [FOLLOWED, before.join()],
      );
    };
    await time('its counts after checking answers', () => changing(/^Save \d/));
    await time('its counts after Undo', () => changing(/^Undo/));

    await time("the starter's screen", () => goTo(page, 'Starter').then(() => shown(page, 'main textarea')));
  });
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
  if (bench.browser) await timeLastQuiz(bench);
};
export default suite;
