import { groups, mean } from 'd3-array';
import { nearestParts, sampleOf, without, type Reader } from '../reader';
import { countUses } from '../text';
import { affinities, type Side } from './affinity';
import { partition } from './partition';
import { rejoined } from './rejoin';

const MOST_BYSTANDERS = 100;

/** Puts answers that say just the same in the part that holds most of them. */
function reunited(parts: number[][], { space }: Reader): number[][] {
  const claims = space.claims();
  const homes = new Map<number, { part: number; twins: number }>();
  parts.forEach((rows, part) => {
    for (const [identity, twins] of countUses([rows.map((row) => claims[row].identity)]))
      if (twins > (homes.get(identity)?.twins ?? 0)) homes.set(identity, { part, twins });
  });
  const result = parts.map((): number[] => []);
  for (const rows of parts) for (const row of rows) result[homes.get(claims[row].identity)?.part ?? 0].push(row);
  return result.filter((rows) => rows.length > 0);
}

/** Right and wrong answers never share a part. An unmarked one goes where it is likelier to belong. */
function byVerdict(rows: number[], { evidence, chances }: Reader): number[][] {
  const verdicts = new Set(rows.map((row) => evidence[row].verdict));
  if (!verdicts.has('right') || !verdicts.has('wrong')) return [rows];
  return groups(rows, (row) => chances[row] < 0.5).map(([, half]) => half);
}

/** Divides some of a side's rows into parts that say the same. Of very many, a sample is divided, and the rest join the nearest part. */
export function discover(reader: Reader, side: Side, rows: number[]): number[][] {
  if (rows.length < 2) return rows.map((row) => [row]);
  const { space, chances } = reader;
  const sample = sampleOf(rows);
  const affinity = affinities(reader, side, sample, sampleOf(without(side.rows, rows), MOST_BYSTANDERS));
  const found = partition(affinity, sample.length).map((items) => items.map((item) => sample[item]));
  const parts = side.isMarked ? found : rejoined(reader, found);

  if (sample.length < rows.length) {
    const others = without(rows, sample);
    const shared = parts.filter((members) => members.length > 1);
    const usual = shared.map((members) => mean(members, (row) => chances[row]) ?? 0);
    const agrees = (row: number, part: number): boolean => Math.abs(chances[row] - usual[part]) < 0.5;
    nearestParts(space.kinship(), others, shared, agrees).forEach(({ part }, at) => {
      if (part < 0) parts.push([others[at]]);
      else shared[part].push(others[at]);
    });
  }
  return reunited(parts, reader).flatMap((part) => byVerdict(part, reader));
}
