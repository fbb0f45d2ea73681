import { loadGradebook } from '../../../src/cli/input';
import { groupAnswers } from '../../../src/core/groups/group';
import { mapAnswers } from '../../../src/core/map/answers';
import { generatedRows, writeClass } from '../classes';
import { timeBaseline, timeCall, timeCli } from '../timing';
import type { Bench, Suite } from '../types';

const LECTURE = 2000;
const prototype = (bench: Bench, file: string): ReturnType<typeof timeBaseline> =>
  timeBaseline(bench, 'answers.py', 'groups', file, '--peer', 'prototype');

/** Nothing is marked, since the prototype leaves out the right answers. */
function oneQuestion(bench: Bench, answers: number): string {
  const rows = generatedRows(answers, 1).map((row) => ({ ...row, score: '' }));
  return writeClass(bench.scratch, `${answers} unmarked`, rows).file;
}

const suite: Suite = async (bench) => {
  for (const { label, file } of [bench.classes.small, bench.classes.large]) {
    const baseline = await prototype(bench, file);
    for (const flags of [[], ['--words-only']]) {
      const what = `\`${['groups', ...flags].join(' ')}\`: ${label}`;
      bench.report({ what, ...(await timeCli('groups', file, ...flags)), baseline });
    }
  }

  const [lecture, tenfold] = [oneQuestion(bench, LECTURE), oneQuestion(bench, 10 * LECTURE)];
  const once = await timeCli('groups', lecture, '--words-only');
  bench.report({
    what: '`groups --words-only`: 2,000 answers to one question',
    ...once,
    baseline: await prototype(bench, lecture),
  });
  bench.report({
    what: '`groups --words-only`: 20,000 answers to one question',
    ...(await timeCli('groups', tenfold, '--words-only')),
    baseline: { name: '2,000 answers', seconds: once.seconds },
  });

  const {
    questions: [question],
    answers,
  } = await loadGradebook([tenfold]);
  const groups = groupAnswers(question, answers);
  bench.report({
    what: 'laying out the map of 20,000 answers',
    seconds: await timeCall(() => mapAnswers(question, answers, groups)),
  });
};

export default suite;
