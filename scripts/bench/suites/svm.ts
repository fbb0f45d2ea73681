import { timeBaseline, timeCli } from '../timing';
import type { Suite } from '../types';

const suite: Suite = async (bench) => {
  const { small, large, tenfold } = bench.classes;
  for (const { label, file } of [small, large, tenfold]) {
    bench.report({
      what: `published SVM, ${label}`,
      ...(await timeCli('score', file, '--method', 'svm')),
      // The baseline's counts are dense, which is too much at ten times the size.
      baseline:
        file === tenfold.file ? undefined : await timeBaseline(bench, 'answers.py', 'score', file, '--peer', 'svm'),
    });
  }
  for (const { label, file } of [large, tenfold]) {
    bench.report({ what: `Lewis scorer, ${label}`, ...(await timeCli('score', file, '--scorer', 'lewis')) });
  }
};
export default suite;
