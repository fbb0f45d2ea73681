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

test('‘ideas’ gives every answer a chance for each idea, with its sentence', () => {
  const answers = ['I like it. The earth leans towards the sun.', 'We get nearer to it.', ''];
  const unnamed = file(
    'plain.csv',
    ['student,question,question_text,answer', ...answers.map((text, at) => `s${at},q,${SUMMER},${text}`)].join('\n'),
  );
  const ideas = [
    { name: 'The Earth leans towards the Sun', wrong: false, marks: 1 },
    { name: 'We get nearer', wrong: true },
  ];
  const pack = file('points.json', packText([{ text: SUMMER, ideas }]));
  const { holdings } = runCli('ideas', unnamed, '--words-only', '--pack', pack).json;
  expect(holdings).toHaveLength(6);
  expect(holdings.filter(({ probability }) => probability >= 0.5)).toMatchObject([
    { student: 's0', question: 'q', idea: ideas[0].name, sentence: 'The earth leans towards the sun.' },
    { student: 's1', idea: ideas[1].name },
  ]);
  expect(runCli('ideas', unnamed)).toMatchObject({ status: 1, stderr: expect.stringContaining('--pack') });
});
