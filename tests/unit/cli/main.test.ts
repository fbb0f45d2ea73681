import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';

const SAMPLE = 'public/sample/energy-and-matter.csv';

test('--help lists every command', () => {
  const commands = /Choose from: (.*)\./.exec(runCli('nonsense').stderr)[1].split(', ');
  const { status, stdout } = runCli('--help');
  expect(status).toBe(0);
  for (const command of commands) expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
});

test.each([
  [['read'], /Name the file/],
  [['read', SAMPLE, '--colour'], /Unknown option '--colour'/],
  [['score', SAMPLE, '--method', 'magic'], /no method ‘magic’.*sampler/],
  [['score', SAMPLE, '--embedding', 'word2vec'], /goes with --method/],
  [['topics', SAMPLE, '--k', '2.5'], /--k takes a whole number/],
])('%j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = runCli(...args);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});
