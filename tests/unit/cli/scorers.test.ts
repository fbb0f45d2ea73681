import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, describe, expect, it } from 'vitest';
import { runCli } from '../../support/cli';
import { accuracyOn, conceptRows, unmarked } from '../../support/concept-class';

const folder = mkdtempSync(join(tmpdir(), 'reteach-'));
afterAll(() => rmSync(folder, { recursive: true }));

function score(rows, ...flags) {
  const file = join(folder, 'quiz.csv');
  writeFileSync(file, Papa.unparse([['student', 'question', 'answer', 'score'], ...rows]));
  return runCli('score', file, ...flags);
}

describe('score', () => {
  const fresh = conceptRows(['tablet'], { seed: 2 });

  it('--method svm learns from the file’s marks', () => {
    const { predictions } = score([...conceptRows(['candle', 'log']), ...unmarked(fresh)], '--method', 'svm').json;
    expect(accuracyOn(fresh, predictions)).toBeGreaterThan(0.65);
  });

  it('--scorer needs no marks', () => {
    const lewis = [
      ['a', 'q', 'N donates its lone pair', 1],
      ['b', 'q', 'N has a lone pair', 0],
    ];
    expect(accuracyOn(lewis, score(unmarked(lewis), '--scorer', 'lewis').json.predictions)).toBe(1);
    const mass = [
      ['a', 'q', 'Mass is conserved', 1],
      ['b', 'q', 'Mass is not conserved', 0],
    ];
    const { predictions } = score(unmarked(mass), '--scorer', 'tests/fixtures/v1/scorer.json').json;
    expect(accuracyOn(mass, predictions)).toBe(1);
  });

  it.each([
    ['missing.json', 'no scorer file'],
    ['package.json', 'not a scorer file'],
  ])('--scorer refuses %s in one line', (path, cause) => {
    const { status, stderr } = score(fresh, '--scorer', path);
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
