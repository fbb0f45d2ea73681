import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { applyDecisions } from '../../../../src/core/gradebook/apply';
import { keyOf, set } from '../../../../src/core/gradebook/decisions';
import * as kinds from '../../../../src/core/gradebook/kinds';
import { markAnswer, outdatedMarks } from '../../../../src/core/gradebook/edits';
import { saveDecisions } from '../../../../src/db/decisions';
import { openAssessment } from '../../../../src/db/load';
import { db } from '../../../../src/db/schema';
import { applyFix, tryFix } from '../../../../src/services/import/fix';
import { importFiles } from '../../../../src/services/import/import-files';

const QUIZ =
  'Name,Badge,Why?\nSam,x1,we are closer to the sun\nSam,x2,because of the tilt\nAnn,x3,the days are longer\nBo,x4,the sun burns hotter\n';
/** Passes the preview as it is, and gives `reply` to any question. */
const asking =
  (reply) =>
  async ({ about, file }) =>
    about === 'preview' ? { correction: file.correction } : reply ? reply : Promise.reject(new Error('asked'));

async function bring(...texts) {
  const files = texts.map((text) => new File([text], 'quiz.csv'));
  return (await importFiles(files, undefined, asking(), () => {})).id;
}

async function mark(id, text, score) {
  const { assessment, reading } = await openAssessment(id);
  await saveDecisions(
    assessment,
    [
      markAnswer(
        reading.gradebook.answers.find((answer) => answer.text === text),
        score,
      ),
    ],
    'next',
  );
}

async function marksOf(id) {
  const { reading, decisions } = await openAssessment(id);
  const marked = applyDecisions(reading.gradebook, decisions).answers.filter(({ score }) => score !== null);
  return {
    standing: marked.map(({ text, score }) => [text, score]),
    outdated: outdatedMarks(reading.gradebook, decisions).map(({ answer }) => answer.text),
  };
}

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

test('marks outlive an update, and one whose answer was edited is flagged, and stays with the earlier sitting', async () => {
  const id = await bring(QUIZ);
  await mark(id, 'because of the tilt', 1);
  await mark(id, 'the days are longer', 0.5);
  expect(await bring(`${QUIZ.replace('longer', 'shorter')}Sam,x0,a late answer\n`)).toBe(id);
  expect(await marksOf(id)).toEqual({ standing: [['because of the tilt', 1]], outdated: ['the days are shorter'] });
  const { reading, decisions } = await openAssessment(id);
  expect(applyDecisions(reading.gradebook, decisions).otherSittings).toMatchObject([
    { text: 'x3', score: null },
    { text: 'the days are longer', score: 0.5 },
  ]);
});

test('marks follow their answers when another column becomes the id, and the correction is remembered', async () => {
  const id = await bring(QUIZ);
  await mark(id, 'because of the tilt', 1);
  await applyFix(id, [{ correction: { 1: 'id' }, replies: {} }]);
  expect(await marksOf(id)).toEqual({ standing: [['because of the tilt', 1]], outdated: [] });

  const file = new File(['Name,Badge,Why?\nCy,y1,no idea\n'], 'quiz.csv');
  const NEW_CLASS = [1];
  const other = await openAssessment((await importFiles([file], undefined, asking(NEW_CLASS), () => {})).id);
  expect(other.reading.gradebook.students).toEqual([{ id: 'y1', name: 'Cy' }]);
});

test('two quizzes dropped together share a class, but not their namesakes', async () => {
  await bring(QUIZ, QUIZ.replace(/Badge,Why/, 'Colour,How'));
  const [first, second] = (await db.readings.toArray()).map(({ reading }) =>
    reading.gradebook.students.map(({ id }) => id),
  );
  expect(await db.classes.count()).toBe(1);
  expect(first.filter((id) => second.includes(id))).toEqual(['Ann', 'Bo']);
});

test('the same file twice is stored once, and a failed import stores nothing', async () => {
  await expect(bring(QUIZ, '')).rejects.toThrow('empty');
  expect(await db.classes.count()).toBe(0);
  const id = await bring(QUIZ);
  expect(await bring(QUIZ)).toBe(id);
  expect((await db.sources.get(id)).files).toHaveLength(1);
});

const RESPELT = QUIZ.replace('Ann', 'Anne');
const replying = (reply) => importFiles([new File([RESPELT], 'quiz.csv')], undefined, asking([reply]), () => {});
const annsOf = async (id) =>
  (await openAssessment(id)).reading.gradebook.students.filter(({ name }) => name.startsWith('Ann'));

test('a corrected name keeps one student and their marks, through another import and a fix', async () => {
  const id = await bring(QUIZ);
  await mark(id, 'the days are longer', 1);
  await replying(1);
  await bring(RESPELT);
  await applyFix(id, []);
  expect(await annsOf(id)).toEqual([{ id: 'Ann', name: 'Anne' }]);
  expect(await marksOf(id)).toEqual({ standing: [['the days are longer', 1]], outdated: [] });
});

test('a corrected name joins the student whom the class knows by it', async () => {
  const id = await bring(QUIZ);
  await bring(RESPELT.replace(/Badge,Why/, 'Colour,How'));
  await mark(id, 'the days are longer', 1);
  await replying(1);
  expect(await annsOf(id)).toEqual([{ id: 'Anne', name: 'Anne' }]);
  expect((await marksOf(id)).standing).toEqual([['the days are longer', 1]]);
});

test('two names that were kept apart can be joined under Fix', async () => {
  const id = await bring(QUIZ);
  await mark(id, 'the days are longer', 1);
  await replying(0);
  expect(await annsOf(id)).toHaveLength(2);
  const fixes = (await tryFix(id, [])).files;
  const [{ key }] = fixes[1].doubts;
  await applyFix(id, [fixes[0], { ...fixes[1], replies: { [key]: true } }]);
  expect(await annsOf(id)).toHaveLength(1);
  expect((await marksOf(id)).standing).toEqual([['the days are longer', 1]]);
});

const LONG = `student,Badge,question,Code,answer,section,idea
Ann,x1,Q1,c1,closer to the sun,North,distance
Bo,x2,Q1,c1,the tilt,South,
Ann,x1,Q2,c2,it melts,North,
Bo,x2,Q2,c2,it floats,South,
`;

/** A decision of each kind that is about a question or a student. */
const decisionsOn = (question, student) => [
  set(kinds.MARKS, keyOf(question, student, 'retake'), { text: 'the tilt', score: 1 }),
  set(kinds.PLACEMENTS, keyOf(question, student), { text: 'closer to the sun', refused: ['Q1'] }),
  set(kinds.COMMENTS, keyOf(question, student), { text: 'closer to the sun', comment: 'See me' }),
  set(kinds.ABSENT, student, true),
  set(kinds.COUNTED_SITTINGS, student, keyOf('retake', student)),
  set(kinds.MERGED.student, student, student),
  set(kinds.KNOWN_AS, student, { typed: 'Ann', classmate: { id: 'Ann', name: 'Ann Lee' } }),
  set(kinds.MERGED.question, question, question),
  set(kinds.REMOVED.student, student, true),
  set(kinds.REMOVED.question, question, true),
  set(kinds.QUESTION_EDITS, question, { reference: 'The tilt' }),
  set(kinds.SCHEME_IDEAS, keyOf(question, 'Ann'), { wrong: true }),
  set(kinds.KNOWN_QUESTIONS, question, { lineage: 'Q1', copied: [], names: [] }),
  set(kinds.RETESTS, keyOf(question, 'Ann'), { linked: true }),
  set(kinds.POINT_RULINGS, keyOf(question, student), { text: 'the tilt', points: [{ idea: 'Q1', made: true }] }),
  set(kinds.CLICKERS, question, { prompt: 'Why?', options: [] }),
  set(kinds.QUOTES_SHOWN, keyOf(question, 'Ann'), false),
  set(kinds.QUESTION_TOPICS, question, ['Q1']),
  set(kinds.SCORER_CHOICES, question, { key: 'lewis', name: 'Lewis' }),
  set(kinds.PROMPT_TYPES, question, 'why'),
  set(kinds.UNCOUNTED, question, true),
  set(kinds.SENT_GRADES, student, [{ to: 'canvas', column: 'Q1', points: 1, sitting: '', total: 1 }]),
  set(kinds.DISMISSED_PATTERNS, 'Q1', true),
];

test('Fix carries every kind of decision to the new ids, and the bank with them', async () => {
  const id = await bring(LONG);
  const changes = decisionsOn('Q1', 'Ann');
  expect(changes.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(kinds.KINDS.filter(({ about }) => about.length > 0)),
  );
  await saveDecisions((await openAssessment(id)).assessment, changes, 'next');
  await applyFix(id, [{ correction: { 0: 'name', 1: 'id', 2: 'wording', 3: 'question' }, replies: {} }]);

  const rows = decisionsOn('c1', 'x1').map(({ kind, key, value }) => ({ owner: id, kind: kind.name, key, value }));
  expect(new Set(await db.decisions.where({ owner: id }).toArray())).toEqual(new Set(rows));
  expect(await db.bank.toArray()).toMatchObject([
    { question: 'c1', lineage: 'Q1', parts: [{ part: { text: 'The tilt' } }, { part: { id: 'Ann' } }] },
  ]);
});

test('an update keeps sections that its file lacks, and lists the ideas that it newly names', async () => {
  const id = await bring(LONG);
  await bring(LONG.replace(/,(section|North|South)/g, '').replace('it melts,', 'it melts,heat'));
  const { reading, decisions } = await openAssessment(id);
  expect(reading.gradebook.students.map(({ section }) => section)).toEqual(['North', 'South']);
  const held = applyDecisions(reading.gradebook, decisions).answers.flatMap(({ ideas = [] }) => ideas);
  expect(held.map((idea) => decisions.get('idea').get(idea).name)).toEqual(['distance', 'heat']);
});
