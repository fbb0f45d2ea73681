import type { Doubt, InputFile, Reading } from '../types';
import { withoutStudents } from './periods';
import { updated } from './update';

/** A quiz as its files give it, each laid over those before, and the doubts that each raises. */
export function combined(results: { file: InputFile; reading: Reading }[]): { reading: Reading; doubts: Doubt[][] } {
  const [first, ...rest] = results.map(({ file, reading }) => ({
    file,
    own: withoutStudents(reading, file.elsewhere),
  }));
  let reading = first.own;
  const doubts = [reading.source.doubts];
  for (const { file, own } of rest) {
    reading = updated(reading, own, file.replies, file.period);
    doubts.push(reading.source.doubts);
  }
  return { reading, doubts };
}
