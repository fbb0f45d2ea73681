import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCli } from '../../support/cli';
import { CLOSER, packText, SUMMER, SUMMER_SCHEME } from '../../support/packs';

const folder = mkdtempSync(join(tmpdir(), 'reteach-pack-'));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const rows = ['its nearer,Distance', 'much nearer,Distance', 'the earth leans,', 'magic,'];
const quiz = file(
  'quiz.csv',
  ['student,question,question_text,answer,idea', ...rows.map((row, at) => `s${at},q,1. ${SUMMER},${row}`)].join('\n'),
);

test('a pack’s idea meets the file’s of that name, and what matches nothing is remarked on', () => {
  const pack = packText([{ ...SUMMER_SCHEME, ideas: [{ ...CLOSER, name: 'distance' }] }, { text: 'What is rust?' }]);
  const { json, stderr } = runCli('groups', quiz, '--words-only', '--pack', file('pack.json', pack));
  expect(json.groups).toContainEqual(expect.objectContaining({ name: 'Distance', verdict: 'wrong' }));
  expect(stderr).toContain('Left out 1 question of the pack');
});

test('a cut-off pack gets one line, and no result', () => {
  expect(runCli('score', quiz, '--pack', file('cut.json', packText().slice(0, 99)))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'This pack is cut off before its end. Ask for the file again.\n',
  });
});
