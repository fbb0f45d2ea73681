import {
  FILE_IDEAS,
  keyOf,
  KNOWN_QUESTIONS,
  parseValue,
  partsOf,
  PLACEMENTS,
  POINT_RULINGS,
  RETAUGHT,
  RETESTS,
  SCHEME_IDEAS,
  type SchemeIdea,
  type SchemePart,
} from '../../core/gradebook';
import { lineageFrom } from '../bank/entries';
import type { StoredDecision } from '../types';
import type { ClassRecord } from './records';

type Rename = (id: string) => string;

const entryWithIds = (entry: SchemeIdea, rename: Rename): SchemeIdea =>
  entry.joined === undefined ? entry : { ...entry, joined: rename(entry.joined) };

function partWithIds(part: SchemePart, rename: Rename): SchemePart {
  if (part.is === 'starter') return { ...part, id: rename(part.id) };
  return part.is === 'idea'
    ? { ...part, id: rename(part.id), entry: part.entry && entryWithIds(part.entry, rename) }
    : part;
}

/** Every kind of decision that holds the id of an idea or an assessment has its case here. */
function withIds(row: StoredDecision, rename: Rename): Partial<StoredDecision> {
  const { kind, key, value } = row;
  if (kind === SCHEME_IDEAS.name) {
    const entry = parseValue(SCHEME_IDEAS, value);
    return { key: keyOf(partsOf(key)[0], rename(partsOf(key)[1])), value: entry ? entryWithIds(entry, rename) : value };
  }
  if (kind === FILE_IDEAS.name && typeof value === 'string') return { value: rename(value) };
  if (kind === RETAUGHT.name && typeof value === 'string') return { key: rename(key), value: rename(value) };
  const retest = kind === RETESTS.name ? parseValue(RETESTS, value) : undefined;
  if (retest) {
    const group = retest.group && { ...retest.group, quiz: rename(retest.group.quiz) };
    return { key: keyOf(partsOf(key)[0], rename(partsOf(key)[1])), value: { ...retest, ...(group && { group }) } };
  }
  const ruling = kind === POINT_RULINGS.name ? parseValue(POINT_RULINGS, value) : undefined;
  if (ruling)
    return { value: { ...ruling, points: ruling.points.map(({ idea, made }) => ({ idea: rename(idea), made })) } };
  const placement = kind === PLACEMENTS.name ? parseValue(PLACEMENTS, value) : undefined;
  if (!placement) return {};
  const { ideas, refused } = placement;
  return {
    value: {
      ...placement,
      ...(ideas && { ideas: ideas.map(rename) }),
      ...(refused && { refused: refused.map(rename) }),
    },
  };
}

/** Says which backup a copy came from, and differs from every name that is `taken`. */
export function nameOfCopy(name: string, madeAt: number, taken: readonly string[]): string {
  const when = new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  for (let count = 1; ; count++) {
    const named = `${name} (from backup of ${when}${count > 1 ? `, copy ${count}` : ''})`;
    if (!taken.includes(named)) return named;
  }
}

/** The class under new ids, its ideas' included, so that nothing done to it reaches the original. */
export function copyOf(rows: ClassRecord, name: string, newId: () => string): ClassRecord {
  const ids = new Map([rows.schoolClass, ...rows.assessments, ...rows.ideas].map(({ id }) => [id, newId()]));
  const rename: Rename = (id) => ids.get(id) ?? id;
  const { id } = rows.schoolClass;
  return {
    ...rows,
    schoolClass: { ...rows.schoolClass, id: rename(id), name },
    assessments: rows.assessments.map((row) => ({ ...row, id: rename(row.id), classId: rename(id) })),
    // With ideas of its own, it has nothing to learn from the quizzes that the original is linked to.
    decisions: rows.decisions
      .filter(({ kind }) => kind !== KNOWN_QUESTIONS.name)
      .map((row) => ({ ...row, ...withIds(row, rename), owner: rename(row.owner) })),
    ideas: rows.ideas.map((row) => ({ ...row, id: rename(row.id) })),
    bank: rows.bank.map((row) => ({
      ...row,
      assessmentId: rename(row.assessmentId),
      lineage: lineageFrom(rename(row.assessmentId), row.tag),
      parts: row.parts.map(({ part, at }) => ({ part: partWithIds(part, rename), at })),
    })),
  };
}
