import { decide } from '../../support/store';
import { beforeEach, expect, test } from 'vitest';
import { countsOf, linkQuestion, ruleAnswers } from '../../../src/core/followup';
import { cardsOf, edits } from '../../../src/core/ideas';
import { makeBackup } from '../../../src/db/backup/make';
import { restoreBackup } from '../../../src/db/backup/restore';
import { deleteEverything, listClasses, loadAssessment } from '../../../src/db/classes';
import { retestsIn, trendsIn } from '../../../src/services/ideas';
import { applyFix } from '../../../src/services/import/fix';
import { bring, fault } from '../../support/importing';
import { settledQuiz } from '../../support/stored-quiz';

beforeEach(deleteEverything);

/** Adds a week, and takes up the offer to link its first question to the group about weight. */
async function addWeek(name, classId, title = /heavier/i) {
  const quiz = await settledQuiz((await bring(fault(name), { on: classId })).id);
  const { trends, offers } = await retestsIn(quiz.assessment);
  expect(trends.flatMap(({ followUps }) => followUps)).toEqual([]);
  const [question] = quiz.gradebook.questions;
  const trend = trends.find(({ key }) => key === offers.find((offer) => offer.question === question.id).key);
  expect(trend.name).toMatch(title);
  await decide(quiz.assessment, ...linkQuestion(quiz.decisions, question, trend, true));
  return { ...quiz, question, trend };
}

const countsIn = async (classId) => (await trendsIn(classId)).flatMap(({ followUps }) => followUps.map(countsOf));

test('a group that nobody named is followed down to none, also in a backup’s copy of the class', async () => {
  const { classId } = await loadAssessment((await bring(fault('weeks.1'))).id);
  const { assessment, gradebook, decisions, question, trend } = await addWeek('weeks.2', classId);
  const wrong = gradebook.answers.filter((answer) => answer.question === question.id && answer.score === 0);
  const ruled = wrong.map((answer) => ({ answer, question, ruling: 'holds' }));
  await decide(assessment, ...ruleAnswers(decisions, trend, ruled));
  await addWeek('weeks.3', classId);
  const counts = await countsIn(classId);
  expect(counts).toMatchObject([
    { before: 8, fixed: 4, still: 3, new: 1, absent: 1, open: 0 },
    { before: 9, fixed: 9, after: 0, open: 0 },
  ]);

  const { file } = await makeBackup();
  await decide(assessment, ...linkQuestion(decisions, question, trend, false));
  await restoreBackup(file);
  const copy = (await listClasses()).find(({ id }) => id !== classId);
  expect(await countsIn(copy.id)).toEqual(counts);
});

test('a link to an unnamed group follows Fix on the earlier quiz', async () => {
  const [head, ...lines] = (await fault('weeks.1').text()).trim().split(/\r?\n/);
  const badged = [`badge,${head}`, ...lines.map((line) => `b${line.split(' ')[0]},${line}`)].join('\n');
  const { id, classId } = await loadAssessment((await bring(new File([badged], 'first.csv'))).id);
  const idsOf = async () => (await settledQuiz(id)).gradebook.students.map((student) => student.id);
  const filed = await idsOf();
  await addWeek('weeks.2', classId);
  await applyFix(id, [{ correction: { 0: 'id' }, replies: {} }]);
  expect(await idsOf()).not.toEqual(filed);
  expect(await countsIn(classId)).toMatchObject([{ before: 8 }]);
});

test.each(['weeks.1', 'weeks.1-unmarked'])(
  'an idea named in %s is offered a link, and not its later group',
  async (name) => {
    const first = await settledQuiz((await bring(fault(name))).id);
    const { classId } = first.assessment;
    const heavy = cardsOf(first.holdings).find((card) => card.students.length === 8 && /heavier/i.test(card.name));
    await decide(first.assessment, ...edits.rename(first, [heavy], 'Weight decides'));
    await bring(fault('weeks.2'), { on: classId });
    const { trend } = await addWeek('weeks.3', classId, /^Weight decides/);
    expect([trend.group, await countsIn(classId)]).toMatchObject([undefined, [{ before: 8, fixed: 8, after: 0 }]]);
  },
);
