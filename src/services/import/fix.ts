import { InputError } from '../../core/errors';
import { loadOwnDecisions, saveDecisions } from '../../db/decisions';
import { newId } from '../../db/ids';
import {
  atomically,
  loadFiles,
  loadListedQuizzes,
  loadReading,
  rememberCorrection,
  replaceReading,
} from '../../db/imports';
import type { Assessment } from '../../db/types';
import { movedIds, withSittingIds } from '../../formats/combine/carry';
import { withClassIds } from '../../formats/combine/classmates';
import { membersOf } from '../../formats/combine/destination';
import { withLocalIds } from '../../formats/combine/rename';
import { combined } from '../../formats/combine/replay';
import { withClassSections } from '../../formats/combine/sections';
import { correctGuesses, describeShares } from '../../formats/combine/shares';
import { withClassSpellings } from '../../formats/combine/spellings';
import type { Rescaling } from '../../formats/export/guesses';
import { correctionKey } from '../../formats/layout/recall';
import type { FileReading } from '../../formats/read-sheet';
import type { Doubt, Reading } from '../../formats/types';
import { outcomeOf, readAsTold, type Outcome } from './preview';
import type { FileFix } from './requests';

// These run in a worker.

const WITHHELD =
  'This quiz came from a backup of one class. Its file held other classes too and was left out, so it cannot be read again.';

async function reread(
  assessmentId: string,
  fixes: FileFix[],
): Promise<{ reading: Reading; results: FileReading[]; doubts: Doubt[][] }> {
  const files = await loadFiles(assessmentId);
  if (files.some(({ withheld }) => withheld)) throw new InputError(WITHHELD);
  const results = await readAsTold(files.map((file, index) => ({ ...file, ...fixes[index] })));
  const { reading, doubts } = combined(results);
  return { reading: withLocalIds(reading, assessmentId), results, doubts };
}

/** What a quiz would be after fixes to its files. With none, what it is. */
export async function tryFix(assessmentId: string, fixes: FileFix[]): Promise<Outcome> {
  const { reading, results, doubts } = await reread(assessmentId, fixes);
  return outcomeOf(reading, results, doubts);
}

async function storeMaxima(
  assessment: Assessment,
  reading: Reading,
  maxima: ReadonlyMap<string, number>,
): Promise<Rescaling[]> {
  if (maxima.size === 0) return [];
  const { changes, rescalings } = correctGuesses({ reading, decisions: await loadOwnDecisions(assessment.id) }, maxima);
  await saveDecisions(assessment, changes, newId());
  return rescalings;
}

/**
 * Reads a quiz's files again as the teacher says, takes their decisions along, and remembers the corrections. `maxima` are
 * for the questions as they are then read. Gives a message if the teacher's marks were rescaled.
 */
export async function applyFix(
  assessmentId: string,
  fixes: FileFix[],
  maxima: ReadonlyMap<string, number> = new Map(),
): Promise<string | undefined> {
  const quizzes = await loadListedQuizzes();
  const before = quizzes.find(({ assessment }) => assessment.id === assessmentId);
  const stored = await loadReading(assessmentId);
  if (!before || !stored) throw new InputError('This quiz has been deleted, perhaps in another tab.');
  const { reading: read, results } = await reread(assessmentId, fixes);
  const others = quizzes.filter((quiz) => quiz.schoolClass === before.schoolClass && quiz !== before);
  const members = membersOf(others);
  const reading = withClassSections(withClassSpellings(withClassIds(read, members), members).reading, members);
  const moved = movedIds(stored, reading);
  const files = results.map(({ file }) => file);
  const fixed = withSittingIds(reading, stored, moved);
  return atomically(async () => {
    const rescalings = await replaceReading(before.assessment, fixed, files, moved);
    for (const { layout, file } of results) await rememberCorrection(correctionKey(layout), file.correction ?? {});
    return describeShares([...rescalings, ...(await storeMaxima(before.assessment, fixed, maxima))]);
  });
}
