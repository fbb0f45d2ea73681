// A department's work as a backup, made in this process on a database in memory.
import 'fake-indexeddb/auto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { range } from 'd3-array';
import Papa from 'papaparse';
import { IDEAS, keyOf, PLACEMENTS, SCHEME_IDEAS, set } from '../../src/core/gradebook';
import { makeBackup } from '../../src/db/backup/make';
import { writeChanges } from '../../src/db/decisions';
import { addAssessment, atomically } from '../../src/db/imports';
import { readFiles } from '../../src/formats/read';
import { browse, FINDING, shown, withApp } from './browser';
import { generatedRows, type PlainRow } from './classes';

export const [CLASSES, WEEKS, STUDENTS, QUESTIONS] = [6, 36, 30, 5];
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** The second week of each fortnight asks the first one's questions again. The year's very last answer is still to mark. */
function rowsOf(group: number, week: number): PlainRow[] {
  return generatedRows(STUDENTS, QUESTIONS, 1 + WEEKS * group + week).map((row, at, { length }) => {
    const student = 1 + ((Number(row.student.split(' ')[1]) + group + week) % STUDENTS);
    const question_text = `${row.question_text} (unit ${week >> 1})`;
    return {
      ...row,
      student: `Student ${student}`,
      question_text,
      ...(week === WEEKS - 1 && at === length - 1 && { score: '' }),
    };
  });
}

/** In every quiz, the wrong answers to the first question are placed under an idea that all classes share. */
async function addQuiz(classId: string, group: number, week: number): Promise<void> {
  const files = [{ name: 'quiz.csv', bytes: new TextEncoder().encode(Papa.unparse(rowsOf(group, week))) }];
  const reading = await readFiles(files);
  const [{ id: question }] = reading.gradebook.questions;
  const idea = `idea${week >> 1}`;
  const changes = [
    set(IDEAS, idea, { name: `The wrong idea of unit ${week >> 1}` }),
    set(SCHEME_IDEAS, keyOf(question, idea), { wrong: true }),
    ...reading.gradebook.answers
      .filter((answer) => answer.question === question && answer.score === 0)
      .map(({ student, text }) => set(PLACEMENTS, keyOf(question, student), { text, ideas: [idea] })),
  ];
  const quiz = { title: `Week ${week + 1}`, date: Date.UTC(2026, 8, 7) + WEEK * week, reading, files };
  await atomically(async () => {
    const id = await addAssessment(week === 0 ? { id: classId, name: `Class ${group + 1}` } : classId, quiz);
    await writeChanges({ id, classId }, changes);
  });
}

async function writeSchoolYear(file: string): Promise<void> {
  for (const group of range(CLASSES)) for (const week of range(WEEKS)) await addQuiz(`class${group}`, group, week);
  writeFileSync(file, new Uint8Array(await (await makeBackup()).file.arrayBuffer()));
}

/** Runs `work` in a fresh browser that has restored the year, and opened no quiz. */
export async function withSchoolYear(scratch: string, work: (page: Page) => Promise<void>): Promise<void> {
  const backup = join(scratch, 'school-year.reteach');
  if (!existsSync(backup)) await writeSchoolYear(backup);
  await withApp(async (page) => {
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Restore a backup').setInputFiles(backup);
    await page.getByText(/^Restored/).waitFor();
    await work(page);
  });
}

/** Leaves the app on its Start screen, with nothing in memory. */
export async function restart(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Reteach', exact: true }).click();
  await page.reload();
  await browse(page);
}

/** From the Start screen to the Overview of a class's last quiz. */
export async function openLastQuiz(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Class 1', exact: true }).click();
  await shown(page, FINDING);
}
