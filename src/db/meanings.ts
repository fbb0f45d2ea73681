// Sentence vectors lie among an assessment's results, so they go when it goes. They outlive a new build of the app.
import { keepResults, resultsStarting } from './results';
import { newId } from './ids';
import { db } from './schema';

const RESULT = 'meanings ';

export type MeaningBatch = [text: string, vector: Float32Array][];

/** Every vector that the network with this checksum gave for the assessment. Any other network's are deleted. */
export async function storedMeanings(assessmentId: string, network: string): Promise<MeaningBatch> {
  const rows = await resultsStarting(assessmentId, RESULT).catch(() => []);
  const outdated = rows.filter(({ stamp }) => stamp !== network);
  db.results.bulkDelete(outdated.map(({ name }) => [assessmentId, name])).catch(() => {
    // They are never read, so they can wait for the next time.
  });
  return rows.flatMap(({ stamp, value }) => (stamp === network ? (value as MeaningBatch) : []));
}

export function keepMeanings(assessmentId: string, network: string, batch: MeaningBatch): void {
  keepResults(assessmentId, [{ assessmentId, name: RESULT + newId(), stamp: network, value: batch }]);
}
