import type { Idea } from '../core/gradebook';
import { classGates } from './class-gate';
import { db } from './schema';
import { ideaForOthers } from './shared-ideas';

/** Those of these ideas that the teacher has named in any class, as another class may have them. */
export async function namedOnDevice(ids: string[]): Promise<Map<string, Idea>> {
  const rows = (await db.ideas.bulkGet(ids)).filter((row) => row !== undefined);
  const gates = await classGates(rows.flatMap(({ classes }) => classes));
  return new Map(rows.map((row): [string, Idea] => [row.id, ideaForOthers(row, gates)]).filter(([, { name }]) => name));
}
