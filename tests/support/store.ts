import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { newId } from '../../src/db/ids';
import { saveDecisions } from '../../src/db/decisions';
import { addAssessment } from '../../src/db/imports';
import { loadAssessment } from '../../src/db/classes';
import { db } from '../../src/db/schema';
import { readFiles } from '../../src/formats/read';

// The bundler defines it, and a stored quiz's cached results are stamped with it.
globalThis.BUILD_ID ??= 'test';

export const QUIZ = `student,question,question_text,answer,score,idea
Ann,Q1,Where does a tree's mass come from?,from the soil,0,soil
Bo,Q1,Where does a tree's mass come from?,from the air,1,
Ann,Q2,Explain your answer,roots eat,0,
Bo,Q2,Explain your answer,leaves breathe,1,
`;

/** Stores a quiz in the class with this id, or in a new class, and returns its listing. */
export async function storeQuiz(target = { name: '9B' }, { text = QUIZ, date = 1 } = {}) {
  const files = [{ name: 'quiz.csv', bytes: new TextEncoder().encode(text) }];
  return loadAssessment(await addAssessment(target, { title: 'Quiz', date, reading: await readFiles(files), files }));
}

export const decide = (assessment, ...changes) => saveDecisions(assessment, changes, newId());

/** Every row, by table. */
export const contents = async (database = db) =>
  Object.fromEntries(await Promise.all(database.tables.map(async (table) => [table.name, await table.toArray()])));

export const rowCount = async () => Object.values(await contents()).flat().length;

export const fixtureBackup = (name) => new Blob([readFileSync(`tests/fixtures/${name}/backup.reteach`)]);

export async function tampered(file, change) {
  const backup = JSON.parse(gunzipSync(await file.arrayBuffer()));
  change(backup);
  const { records, ...rest } = backup;
  const lines = records && `,"records":[\n${records.map((record) => JSON.stringify(record)).join(',\n')}]}`;
  return new Blob([gzipSync(lines ? JSON.stringify(rest).slice(0, -1) + lines : JSON.stringify(rest))]);
}
