import { expect, test } from 'vitest';
import { readFiles } from '../../../src/formats/read';

test('letter grades in place of points are named as the cause', async () => {
  const bytes = new TextEncoder().encode('student,question,score\nAnn,Q1,A\nBob,Q1,B\n');
  await expect(readFiles([{ name: 'grades.csv', bytes }])).rejects.toThrow(
    'Column ‘score’ holds A, B where points belong',
  );
});
