import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { markSheet, simulatedMarks } from '../../../scripts/measure/simulated-marks';
import { runCli } from '../../support/cli';
import { sortedGroups } from '../../support/marks';

const folder = mkdtempSync(join(tmpdir(), 'topics-'));
afterAll(() => rmSync(folder, { recursive: true }));

function sheetWith(topics) {
  const { gradebook, planted } = simulatedMarks({ students: 200, questions: 12, topics, sharpness: 3 });
  const file = join(folder, `${topics}.csv`);
  writeFileSync(file, Papa.unparse(markSheet(gradebook)));
  return { file, planted };
}

test.each([[[]], [['--method', 'factor']]])('prints the topics of a mark sheet, given %j', (flags) => {
  const { file, planted } = sheetWith(3);
  const { structure, topics } = runCli('topics', file, ...flags).json;
  expect(structure).toBe(true);
  expect(sortedGroups(topics.map(({ questions }) => questions))).toEqual(sortedGroups(planted));
});

test('prints no topics where the marks show none, unless given their number', () => {
  const { file } = sheetWith(1);
  expect(runCli('topics', file).json).toEqual({ structure: false, topics: [] });
  const forced = runCli('topics', file, '--k', '4').json;
  expect([forced.structure, forced.topics.length]).toEqual([false, 4]);
});

test('names the methods when it does not know one', () => {
  const { status, stderr } = runCli('topics', sheetWith(1).file, '--method', 'tarot');
  expect(status).toBe(1);
  expect(stderr).toContain('qmatrix, svd, nmf, spectral, factor');
});
