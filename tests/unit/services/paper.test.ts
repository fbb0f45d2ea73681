import { decide } from '../../support/store';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { bring, csv, gradebookOf } from '../../support/importing';
import { countsOf, presentOf } from '../../../src/core/followup';
import {
  ABSENT,
  keyOf,
  MERGED,
  pointsOf,
  REMOVED,
  SCHEME_IDEAS,
  set,
  tally,
  waitingCounts,
} from '../../../src/core/gradebook';
import { addWrongIdea } from '../../../src/core/markscheme';
import { makeBackup } from '../../../src/db/backup/make';
import { restoreBackup } from '../../../src/db/backup/restore';
import { listSchemes } from '../../../src/db/bank/list';
import { deleteEverything, loadAssessment } from '../../../src/db/classes';
import { newId } from '../../../src/db/ids';
import { loadLastImport } from '../../../src/db/last-import';
import { openAssessment } from '../../../src/db/load';
import { undoImport } from '../../../src/db/undo-import';
import { enterAnswer } from '../../../src/features/paper/pile/entry';
import { identityOf } from '../../../src/formats/export/targets';
import { listedIn, withPasted } from '../../../src/formats/paper/list';
import { loadLent } from '../../../src/services/bank/lent';
import { trendsIn } from '../../../src/services/ideas';
import { loadClassList } from '../../../src/services/paper/class-list';
import { addPaper, changePaper } from '../../../src/services/paper/save';
import { typeScheme } from '../../support/mark-scheme';

const SUMMER = 'Why is it warmer in summer?';
const NAMES = 'Lee, Amy\nJon Smiht\nBo Kim\nCy Orr';
const paperOf = (more) => ({
  title: 'Seasons',
  date: 1,
  system: 'sheet',
  students: withPasted([], NAMES).added,
  questions: [{ text: SUMMER, max: 2 }],
  ...more,
});

async function enter(id, student, ticks) {
  const { questions, answers } = await gradebookOf(id);
  const answer = answers.find((one) => one.student === student);
  await decide(await loadAssessment(id), ...enterAnswer(questions[0], answer, ticks));
}

/** Amy has both points, Jon the first and a wrong idea, and Bo a mark alone. */
async function markedPaper() {
  const id = await addPaper({ name: '8B' }, paperOf());
  const { assessment, reading, decisions } = await openAssessment(id);
  await decide(
    assessment,
    ...typeScheme(
      { gradebook: reading.gradebook, decisions, newId },
      'Q1',
      'The axis is tilted (1)\nThe light is more direct (1)',
    ),
  );
  const added = addWrongIdea((await openAssessment(id)).decisions, 'Q1', 'We are closer', newId);
  await decide(assessment, ...added.changes);
  const [first, second] = pointsOf((await gradebookOf(id)).questions[0]).map((point) => point.id);
  await enter(id, 'Amy Lee', { ticked: [first, second] });
  await enter(id, 'Jon Smiht', { ticked: [first, added.idea] });
  await enter(id, 'Bo Kim', { ticked: [], total: 1 });
  return { id, assessment, closer: added.idea };
}

const marksIn = async (id, question = 'Q1') =>
  Object.fromEntries(
    (await gradebookOf(id)).answers.flatMap((one) => (one.question === question ? [[one.student, one.score]] : [])),
  );

beforeEach(deleteEverything);

describe('a quiz on paper', () => {
  test('has no blanks, and an absent student waits for no mark', async () => {
    const { id, assessment } = await markedPaper();
    const { answers, questions } = await gradebookOf(id);
    expect(tally(answers, questions[0])).toEqual({ right: 1, partly: 2, wrong: 0, unmarked: 1, blank: 0 });
    // Bo's mark does not say which point earned it.
    expect(answers[2].refused?.filter((idea) => pointsOf(questions[0]).some((point) => point.id === idea))).toEqual([]);

    await decide(assessment, set(ABSENT, 'Cy Orr', true));
    const { decisions } = await openAssessment(id);
    expect(await marksIn(id)).toEqual({ 'Amy Lee': 2, 'Jon Smiht': 1, 'Bo Kim': 1 });
    expect(waitingCounts({ assessment, decisions, gradebook: await gradebookOf(id) }).get('Q1')).toBe(0);
    expect((await loadClassList(assessment.classId)).students).toHaveLength(4);
  });

  test('keeps every tick when a name and a wording are mended, and a student and a question are added', async () => {
    const { id, assessment, closer } = await markedPaper();
    const listed = listedIn((await openAssessment(id)).reading);
    listed[1].name = 'Jon Smith';
    const { known, added } = withPasted(listed, 'Di Fox\nKim, Bo 40124');
    const [{ lineage }] = await listSchemes();
    const questions = [
      { id: 'Q1', text: 'Why are summers warm?', max: 2 },
      { text: SUMMER, max: 4, lineage },
    ];
    await changePaper(assessment, paperOf({ students: [...known, ...added], questions }));

    expect(await marksIn(id)).toEqual({ 'Amy Lee': 2, 'Jon Smith': 1, 40124: 1, 'Cy Orr': null, 'Di Fox': null });
    const gradebook = await gradebookOf(id);
    expect(gradebook.answers.find(({ student }) => student === 'Jon Smith').ideas).toContain(closer);
    expect(gradebook.answers).toHaveLength(10);
    await expect(changePaper(assessment, paperOf())).rejects.toThrow('changed or deleted in another tab');
  });

  test('gives its scheme to a question that is taken from the bank, in proportion to its marks', async () => {
    await markedPaper();
    const [{ text, lineage }] = await listSchemes();
    const questions = [
      { text: 'Name a planet that has rings.', max: 1 },
      { text: `In your own words: ${text}`, max: 4, lineage },
    ];
    const [, taken] = (await gradebookOf(await addPaper({ name: '9C' }, paperOf({ questions })))).questions;
    expect(pointsOf(taken).map(({ marks }) => marks)).toEqual([2, 2]);
    expect(taken.ideas.filter(({ wrong }) => wrong).map(({ name }) => name)).toEqual(['We are closer']);
  });

  test('is left alone by a later file of the same question, which gets its scheme and no empty example', async () => {
    const { id, assessment, closer } = await markedPaper();
    const before = await gradebookOf(id);
    const rows = ['Amy Lee,the axis is tilted', 'Bo Kim,we are closer', 'Cy Orr,holidays'];
    const later = await bring(csv(`Name,${SUMMER}\n${rows.join('\n')}`), { on: assessment.classId });
    expect(later.asked.filter(({ about }) => about === 'destination')).toEqual([]);
    expect(await gradebookOf(id)).toEqual(before);

    const open = await openAssessment(later.id);
    const { questions, students } = await gradebookOf(later.id);
    expect(open.assessments).toHaveLength(2);
    expect(students.map((student) => student.id)).toEqual(['Amy Lee', 'Bo Kim', 'Cy Orr']);
    expect(pointsOf(questions[0])).toHaveLength(2);
    const { examples } = await loadLent(later.id, open.decisions);
    expect([...examples.values()].flat().filter(({ text }) => text === '')).toEqual([]);
    const [{ answeredBefore, students: followed }] = (await trendsIn(assessment.classId)).find(
      ({ key }) => key === closer,
    ).followUps;
    // Cy's paper is still in the pile, so it shows nobody to have moved on.
    expect(answeredBefore.map((student) => student.id)).toEqual(['Amy Lee', 'Jon Smiht', 'Bo Kim']);
    expect(followed.filter(({ before }) => before === 'held')).toMatchObject([
      { student: { name: 'Jon Smiht' }, outcome: 'absent' },
    ]);

    await undoImport((await loadLastImport()).id, { marks: 0, others: 0 });
    expect((await openAssessment(id)).assessments).toHaveLength(1);
    expect(await gradebookOf(id)).toEqual(before);
  });

  test('that asks a starter’s question takes its answer and its idea, and follows it up by the ticks', async () => {
    const { assessment, closer } = await markedPaper();
    const starter = { question: 'Why is December warm in Sydney?', answer: 'The south is tilted towards the Sun.' };
    await decide(assessment, set(SCHEME_IDEAS, keyOf('Q1', closer), { wrong: true, starter }));
    const id = await addPaper(
      { id: assessment.classId },
      paperOf({
        ...(await loadClassList(assessment.classId)),
        date: 2,
        questions: [{ text: starter.question, max: 1 }],
      }),
    );
    expect((await gradebookOf(id)).questions).toMatchObject([
      { reference: starter.answer, ideas: [{ id: closer, wrong: true }] },
    ]);
    const counted = async () =>
      countsOf((await trendsIn(assessment.classId)).find(({ key }) => key === closer).followUps[0]);
    expect(await counted()).toMatchObject({ before: 1, open: 1, fixed: 0 });
    await enter(id, 'Jon Smiht', { ticked: [], total: 1 });
    await enter(id, 'Bo Kim', { ticked: [closer], total: 0 });
    expect(await counted()).toMatchObject({ before: 1, open: 0, fixed: 1, new: 1 });

    // A further retest replaces a student's result only once their paper is read.
    const students = await loadClassList(assessment.classId);
    const questions = [{ text: starter.question, max: 1 }];
    const third = await addPaper({ id: assessment.classId }, paperOf({ ...students, date: 3, questions }));
    const present = async () =>
      countsOf(presentOf((await trendsIn(assessment.classId)).find(({ key }) => key === closer).followUps));
    expect(await present()).toMatchObject({ open: 0, fixed: 1, new: 1 });
    await enter(third, 'Bo Kim', { ticked: [], total: 1 });
    expect(await present()).toMatchObject({ open: 0, fixed: 2, new: 0 });
  });

  test('comes back from a backup', async () => {
    const { id, assessment } = await markedPaper();
    await decide(assessment, set(ABSENT, 'Cy Orr', true));
    const before = await gradebookOf(id);
    const { file: backup } = await makeBackup();
    await deleteEverything();
    await restoreBackup(backup);
    expect(await gradebookOf(id)).toEqual(before);
  });

  test('names the limit that it is over', async () => {
    const students = Array.from({ length: 1001 }, (_, at) => ({ name: `Student ${at}` }));
    const questions = Array.from({ length: 200 }, () => ({ text: '', max: 1 }));
    await expect(addPaper({ name: '8B' }, paperOf({ students, questions }))).rejects.toThrow('200,000 answers');
  });
});

test('a class’s students are on paper who they are in Canvas, less those removed or merged', async () => {
  const file = new File([readFileSync('tests/fixtures/files/canvas-classic.csv')], 'canvas.csv');
  const { assessment, reading } = await openAssessment((await bring(file)).id);
  const [first, second, third] = reading.gradebook.students;
  await decide(assessment, set(REMOVED.student, first.id, true), set(MERGED.student, second.id, third.id));
  const { students, system } = await loadClassList(assessment.classId);
  const { known, added } = withPasted(students, `New Comer ${third.id}`);
  const id = await addPaper({ id: assessment.classId }, paperOf({ students: [...known, ...added], system }));

  const identities = ({ gradebook, source }) =>
    gradebook.students.map(({ id, name }, at) => ({ id, ...identityOf(name, source.system, source.roster[at]) }));
  const onPaper = identities((await openAssessment(id)).reading);
  expect(onPaper.slice(0, -1)).toEqual(identities(reading).slice(2));
  expect(onPaper.at(-1)).toEqual({ id: `${third.id} (New Comer)`, name: 'New Comer', schoolId: third.id });
});

test('a student with no period takes that of one who is merged into them', async () => {
  const file = csv('Name,Period,Why is it warm?\nMaya P,2,the sun\nMaya Patel,,the tilt\nBo Kim,1,the sun\nBo K,2,air');
  const { assessment, reading } = await openAssessment((await bring(file)).id);
  const [short, maya, bo, stray] = reading.gradebook.students;
  expect(maya.section).toBeUndefined();
  await decide(assessment, set(MERGED.student, short.id, maya.id), set(MERGED.student, stray.id, bo.id));
  const kept = [
    { name: 'Maya Patel', section: short.section },
    { name: 'Bo Kim', section: bo.section },
  ];
  expect((await gradebookOf(assessment.id)).students).toMatchObject(kept);
  expect((await loadClassList(assessment.classId)).students).toMatchObject(kept);
});
