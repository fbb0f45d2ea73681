import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';

test('`groups` prints the sample class’s wrong ideas, the most widely held first', () => {
  const { groups } = runCli('groups', 'public/sample/energy-and-matter.csv').json;
  const wrong = groups.filter(({ question, verdict }) => question === 'Q1' && verdict === 'wrong');
  expect(wrong.map(({ name }) => name)).toEqual([expect.stringMatching(/soil/), expect.stringMatching(/sunlight/)]);
  expect(wrong[0].students).toContain('Isla Murray');
});
