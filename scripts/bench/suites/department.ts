import { markOne, shown } from '../browser';
import type { Suite } from '../types';
import { timeInBrowser } from '../usage';

const department: Suite = async ({ browser, scratch, report }) => {
  if (!browser) return;
  const { CLASSES, WEEKS, STUDENTS, QUESTIONS, openLastQuiz, restart, withSchoolYear } = await import('../school-year');
  const answers = (CLASSES * WEEKS * STUDENTS * QUESTIONS).toLocaleString('en');

  await withSchoolYear(scratch, async (page) => {
    async function time(when: string): Promise<void> {
      await restart(page);
      report({
        what: `the department's page for ${CLASSES} classes of ${WEEKS} quizzes (${answers} answers), ${when}`,
        ...(await timeInBrowser(page, async () => {
          await page.getByRole('link', { name: 'Department' }).click();
          await shown(page, 'main table');
        })),
      });
    }
    await time('with no quiz opened before');
    await time('again');
    await restart(page);
    await openLastQuiz(page);
    await markOne(page);
    await time('after one mark, on a question that every class has');
  });
};

export default department;
