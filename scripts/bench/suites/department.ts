import { join } from 'node:path';
import { longestFreeze, shown, withApp } from '../browser';
import { secondsFor } from '../timing';
import type { Suite } from '../types';

const department: Suite = async ({ browser, scratch, report }) => {
  if (!browser) return;
  const { CLASSES, WEEKS, STUDENTS, QUESTIONS, writeSchoolYear } = await import('../school-year');
  const backup = join(scratch, 'department.reteach');
  await writeSchoolYear(backup);
  const answers = (CLASSES * WEEKS * STUDENTS * QUESTIONS).toLocaleString('en');

  await withApp(async (page) => {
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Restore a backup').setInputFiles(backup);
    await page.getByText(/^Restored/).waitFor();
    for (const when of ['with no quiz opened before', 'again']) {
      await page.getByRole('link', { name: 'Reteach', exact: true }).click();
      await page.reload();
      let seconds = NaN;
      const freeze = await longestFreeze(page, async () => {
        seconds = await secondsFor(async () => {
          await page.getByRole('link', { name: 'Department' }).click();
          await shown(page, 'main table');
        });
      });
      report({
        what: `the department's page for ${CLASSES} classes of ${WEEKS} quizzes (${answers} answers), ${when}`,
        seconds,
        note: `the longest freeze was ${freeze.toFixed(2)} s`,
      });
    }
  });
};

export default department;
