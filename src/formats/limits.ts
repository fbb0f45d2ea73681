import { InputError } from '../core/errors';
import { formatNumber } from '../core/figures';

const MEGABYTE = 1024 * 1024;
const SPLIT = 'Split it into smaller files.';

export const LIMITS = {
  bytes: 50 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  answers: 200_000,
  students: 20_000,
  questions: 2_000,
  answerLength: 20_000,
  // An answer can take several rows and many cells, so these only stop the parser early on what cannot fit.
  rows: 400_000,
  cells: 6_000_000,
};

export function checkFileSize(size: number): void {
  if (size > LIMITS.bytes)
    throw new InputError(`The file is over the limit of ${LIMITS.bytes / MEGABYTE} MB. ${SPLIT}`);
}

export function checkUnpackedSize(size: number): void {
  if (size <= LIMITS.unpackedBytes) return;
  throw new InputError(`Unpacked, the file is over the limit of ${LIMITS.unpackedBytes / MEGABYTE} MB. ${SPLIT}`);
}

type Counted = 'answers' | 'students' | 'questions';

export function checkPaperCount(what: Counted, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new InputError(
    `This is over the limit of ${formatNumber(LIMITS[what])} ${what}. Make several smaller quizzes.`,
  );
}

export function checkCount(what: Counted, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new InputError(`The file is over the limit of ${formatNumber(LIMITS[what])} ${what}. ${SPLIT}`);
}

export function checkTableSize(rows: number, cells: number): void {
  if (rows <= LIMITS.rows && cells <= LIMITS.cells) return;
  const excess = rows > LIMITS.rows ? `${formatNumber(LIMITS.rows)} rows` : `${formatNumber(LIMITS.cells)} cells`;
  throw new InputError(
    `The file has more than ${excess}, too many for the limits of ${formatNumber(LIMITS.answers)} answers, ` +
      `${formatNumber(LIMITS.students)} students and ${formatNumber(LIMITS.questions)} questions. ${SPLIT}`,
  );
}
