import { contents, fixtureBackup, rowCount, tampered } from '../../support/store';
import { readFileSync } from 'node:fs';
import { groups } from 'd3-array';
import Dexie from 'dexie';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { applyDecisions } from '../../../src/core/gradebook/apply';
import { decided, keyOf } from '../../../src/core/gradebook/decisions';
import { isReadable, parseDecisions } from '../../../src/core/gradebook/gate';
import { IDEAS, MARKS, QUOTES_SHOWN, RETAUGHT, SCHEME_IDEAS } from '../../../src/core/gradebook/kinds';
import { restoreBackup } from '../../../src/db/backup/restore';
import { listSchemes } from '../../../src/db/bank/list';
import { deleteEverything, listClasses } from '../../../src/db/classes';
import { loadCorrections } from '../../../src/db/imports';
import { migrateClass } from '../../../src/db/migrate/version1';
import { db } from '../../../src/db/schema';
import { storedScorers } from '../../../src/db/scorers';
import { loadTerm } from '../../../src/services/term';

/** The database as 0.1.0 declares it. */
function oldTab() {
  const old = new Dexie('reteach', { cache: 'disabled' });
  old.version(1).stores({
    classes: 'id',
    assessments: 'id, classId',
    readings: 'assessmentId',
    sources: 'assessmentId',
    decisions: '[owner+kind+key], owner',
    results: '[assessmentId+name], assessmentId',
    library: '[kind+key], kind',
  });
  return old;
}

/** Playwright's form for what JSON cannot hold. */
function decoded(value) {
  if (value?.ta) return new Uint8Array(Buffer.from(value.ta.b, 'base64'));
  if (value?.v) return value.v === 'null' ? null : undefined;
  if (!Array.isArray(value)) return value;
  const [form, ...items] = value.map(decoded);
  return form === 'a' ? items : Object.fromEntries(items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]])));
}

async function storeAsReleased(fixture) {
  const [{ stores }] = JSON.parse(readFileSync(`tests/fixtures/${fixture}/database.json`, 'utf8'));
  const old = oldTab();
  for (const { name, records } of stores)
    await old.table(name).bulkAdd(records.map(({ value, valueEncoded }) => value ?? decoded(valueEncoded)));
  return old;
}

const termOf = async (name) => loadTerm((await listClasses()).find((each) => each.name === name).id);

/** A line for each idea under each question, as the fixture's note lists them. */
function ideasIn({ gradebook, decisions }) {
  const holdings = gradebook.answers.flatMap((answer) => (answer.ideas ?? []).map((idea) => ({ ...answer, idea })));
  return groups(holdings, ({ question, idea }) => keyOf(question, idea))
    .map(([key, holders]) => {
      const [{ question, idea }] = holders;
      const { wrong, feedback } = decided(decisions, SCHEME_IDEAS).get(key) ?? {};
      const students = holders.map(({ student }) => student).join(' ');
      return [question, decided(decisions, IDEAS).get(idea).name, students, wrong, feedback].join('|');
    })
    .sort();
}

beforeEach(async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await db.delete({ disableAutoOpen: false });
});
afterEach(() => vi.restoreAllMocks());

describe.each([
  ['database', storeAsReleased],
  ['backup', (fixture) => restoreBackup(fixtureBackup(fixture))],
])('a %s of version 1', (_, bring) => {
  const SUN = 'Sunlight powers muscles';
  const TRACE = 'true|Trace the energy from food to ATP.';

  test('opens with its idea', async () => {
    await bring('v1');
    expect((await termOf('Week 1')).map(ideasIn)).toEqual([[`Q1|${SUN}|Ada Bram Cleo Dev Esme Farid|${TRACE}`], []]);
  });

  test('has every idea, holder, verdict and comment that 0.1.0 showed', async () => {
    await bring('v1-full');
    expect((await termOf('Week 1')).map(ideasIn)).toEqual([
      [
        'Q1|Oxygen is fuel|Esme Farid Gita|false|Oxygen helps to release energy.',
        `Q1|${SUN}|Ada Bram Cleo|${TRACE}`,
        `Q2|${SUN}|Ada Bram Cleo Esme Farid Gita|${TRACE}`,
        'Q3|Leaves breathe in oxygen|Ada Bram Cleo Dev|true|',
        'Q4|Air holds it up|Esme Farid||',
        'Q4|It has trapped air|Gita Hal Kofi|true|',
        'Q5|Trees eat soil|Ada Bram Cleo|true|Weigh the pot before and after.',
        'Q5|water|Dev Esme||',
      ],
      [`Q1|${SUN}|Ada Bram|${TRACE}`],
    ]);
    expect((await termOf('Cells')).flatMap(ideasIn)).toEqual([
      `Q1|${SUN}|Milo Nia Omar|true|Only plants can use light.`,
      'Q2|soil|Pia Rui|true|Soil gives only minerals.',
      'Q2|water|Sol Tara||',
    ]);
    expect(ideasIn((await termOf('Week 1 (from backup)'))[0])).toContain(
      'Q2|Coffee drives the heart|Esme Farid Gita|true|',
    );
    expect((await db.ideas.toArray()).map(({ classes }) => classes.length)).toEqual(Array(8 + 8 + 3).fill(1));
  });

  test('keeps its other decisions, its sections and its library, and fills the bank', async () => {
    await bring('v1-full');
    const [first, second] = await termOf('Week 1');
    const answer = ({ gradebook }, student) =>
      gradebook.answers.find((one) => one.student === student && one.question === 'Q1');
    const [sun] = answer(first, 'Ada').ideas;
    expect(answer(first, 'Dev')).toMatchObject({ apart: true, ideas: undefined });
    expect(answer(second, 'Cleo').refused).toEqual([sun]);
    expect([...decided(first.decisions, RETAUGHT)]).toEqual([[sun, first.assessment.id]]);
    expect([...decided(first.decisions, QUOTES_SHOWN)]).toEqual([[keyOf('Q1', 'The sun'), false]]);
    expect([...second.decisions.get('dismissed').keys()]).toEqual(['want chang']);
    expect(decided(first.decisions, MARKS).size).toBe(4);
    expect([...decided(first.decisions, SCHEME_IDEAS).values()].map(({ feedback }) => feedback)).toContain(
      'Caffeine is no fuel.',
    );
    expect(new Set(first.gradebook.students.map(({ section }) => section))).toEqual(new Set(['North', 'South']));

    const [{ stores }] = JSON.parse(readFileSync('tests/fixtures/v1-full/database.json', 'utf8'));
    const reshaped = ['idea', 'placement', 'dismissed', 'quote-shown', 'retaught'];
    const plain = stores.find(({ name }) => name === 'decisions').records.map(({ value }) => value);
    const rows = await db.decisions.toArray();
    expect(rows).toEqual(expect.arrayContaining(plain.filter(({ kind }) => !reshaped.includes(kind))));
    expect(rows.filter((row) => !isReadable(row))).toEqual([]);

    expect((await storedScorers()).map(({ scorer }) => scorer.name)).toEqual(['Cell energy']);
    expect(Object.keys(await loadCorrections())).toHaveLength(1);
    const banked = (await listSchemes()).filter(({ text }) => text === 'What does a muscle cell use to contract?');
    expect(banked.map(({ reference }) => reference)).toEqual([
      'ATP from the mitochondria',
      ...Array(2).fill('ATP, made by respiration'),
    ]);
  });

  test('is not duplicated by its own backup', async () => {
    await bring('v1-full');
    const before = await contents();
    expect((await restoreBackup(fixtureBackup('v1-full'))).unchanged).toHaveLength(3);
    expect(await contents()).toEqual(before);
  });
});

test('cached results go, and sentence vectors stay', async () => {
  const old = await storeAsReleased('v1-full');
  const vectors = {
    assessmentId: '52f3yz4yjn1k',
    name: 'meanings x1',
    stamp: 's',
    value: [['sun', new Float32Array([1])]],
  };
  await old.results.add(vectors);
  expect(await db.results.toArray()).toEqual([vectors]);
});

test('a damaged decision is set aside in a database, and gets a backup refused', async () => {
  const row = { owner: '52f3yz4yjn1k', kind: 'placement', key: keyOf('Q1', 'Uma'), value: { text: 'x', idea: 7 } };
  await expect(
    restoreBackup(await tampered(fixtureBackup('v1-full'), ({ decisions }) => decisions.push(row))),
  ).rejects.toThrow('damaged');
  await db.delete({ disableAutoOpen: false });
  await (await storeAsReleased('v1-full')).decisions.put(row);
  expect((await db.decisions.toArray()).filter((each) => !isReadable(each))).toEqual([
    { ...row, kind: 'version-1 placement' },
  ]);
});

test('placements on changed texts keep their comment, and a dismissal undoes no later placement', () => {
  const answers = ['Ann', 'Bo', 'Cy'].map((student) => ({ student, question: 'Q1', text: 'now', score: null }));
  const gradebook = { students: [], questions: [], answers };
  const own = (kind, parts, value) => ({ owner: 'quiz', kind, key: keyOf(...parts), value });
  let count = 0;
  const { decisions } = migrateClass(
    {
      schoolClass: { id: 'class' },
      assessments: [{ id: 'quiz', title: 'Quiz' }],
      readings: [{ assessmentId: 'quiz', reading: { gradebook, source: { roster: [] } } }],
      decisions: [
        { owner: 'class', kind: 'idea', key: 'a', value: { name: 'A', comment: 'Look again.' } },
        own('placement', ['Q1', 'Ann'], { text: 'now', idea: 'a' }),
        own('placement', ['Q1', 'Bo'], { text: 'now', idea: null }),
        own('placement', ['Q2', 'Ann'], { text: 'earlier', idea: 'a' }),
        ...answers.map(({ student }) => own('dismissed', ['a', 'Q1', student], true)),
      ],
    },
    () => `id${++count}`,
  );
  const parsed = parseDecisions(decisions);
  expect(applyDecisions(gradebook, parsed).answers).toMatchObject([
    { ideas: ['id1'], refused: undefined },
    { apart: true, refused: ['id1'] },
    { refused: ['id1'] },
  ]);
  expect(decided(parsed, SCHEME_IDEAS).get(keyOf('Q2', 'id1'))).toEqual({ feedback: 'Look again.' });
});

test('a tab that still runs 0.1.0 finds nothing, and can write nothing', async () => {
  const old = await storeAsReleased('v1-full');
  const before = await contents(old);
  const migrated = await contents();
  for (const table of ['classes', 'assessments', 'decisions', 'library']) {
    expect(await old.table(table).count()).toBe(0);
    await expect(old.table(table).put(before[table][0])).rejects.toThrow();
    await expect(old.table(table).bulkAdd(before[table])).rejects.toThrow();
  }
  expect(old.backendDB().version).toBe(20);
  expect(await contents()).toEqual(migrated);
  old.close();

  await deleteEverything();
  expect(await indexedDB.databases()).toEqual([]);
  expect(await rowCount()).toBe(0);
});

test('a migration that fails at its last rows leaves version 1 as it was', async () => {
  const old = await storeAsReleased('v1-full');
  const before = await contents(old);
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...args) {
    if (this.name === 'library2') throw new DOMException('No room', 'QuotaExceededError');
    return add.apply(this, args);
  });
  await expect(listClasses()).rejects.toThrow('MigrationError');
  expect(await contents(old)).toEqual(before);
  expect(old.backendDB().version).toBe(10);
});
