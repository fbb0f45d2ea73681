import * as v from 'valibot';
import { InputError } from '../../errors';
import type { Model } from './model';
import { fingerprint } from './phrases';

export const SCORER_FORMAT = 'reteach-scorer';
export const SCORER_VERSION = 1;

/** A scorer for one concept, which outlives the class that it was trained on. */
export interface SavedScorer {
  format: typeof SCORER_FORMAT;
  version: typeof SCORER_VERSION;
  name: string;
  /** Which features it takes from a text. The Lewis scorer is built in, and never a file. */
  reads: 'phrases' | 'lewis';
  trainedOn: { answers: number; questions: number };
  model: Model;
}

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const Weight = between(-1e6, 1e6);

const Header = v.object({ format: v.literal(SCORER_FORMAT), version: Count });
const Contents = v.object({
  format: v.literal(SCORER_FORMAT),
  version: v.literal(SCORER_VERSION),
  name: v.pipe(v.string(), v.nonEmpty()),
  reads: v.literal('phrases'),
  trainedOn: v.object({ answers: Count, questions: Count }),
  model: v.pipe(
    v.object({
      features: v.array(v.string()),
      levels: v.array(v.object({ share: between(0, 1), bias: Weight, weights: v.array(Weight) })),
      check: v.object({
        leftOut: v.picklist(['questions', 'answers']),
        accuracy: between(0, 1),
        kappa: between(-1, 1),
      }),
    }),
    v.check(({ features, levels }) => levels.every(({ weights }) => weights.length === features.length)),
    v.check(({ features }) => new Set(features).size === features.length),
    v.check(({ levels }) => levels.at(-1)?.share === 1),
    v.check(({ levels }) => levels.every(({ share }, at) => share > (levels[at - 1]?.share ?? 0))),
  ),
  checksum: v.string(),
});

/** Catches a changed digit, which leaves the JSON valid. The name is left out, so that it can be edited. */
function checksumOf({ reads, model: { features, levels } }: SavedScorer): string {
  return fingerprint(
    JSON.stringify([reads, features, levels.map(({ share, bias, weights }) => [share, bias, weights])]),
  );
}

export function writeScorer(scorer: SavedScorer): string {
  return `${JSON.stringify({ ...scorer, checksum: checksumOf(scorer) })}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readScorer(text: string): SavedScorer {
  const json = parseJson(text.trim());
  if (v.is(Header, json) && json.version > SCORER_VERSION) {
    throw new InputError(
      `This scorer was saved by a newer Reteach (file version ${json.version}; this one reads version ${SCORER_VERSION}). Update Reteach to use it.`,
    );
  }
  const parsed = v.safeParse(Contents, json);
  if (parsed.success) {
    const { checksum, ...scorer } = parsed.output;
    if (checksum === checksumOf(scorer)) return scorer;
  }
  throw new InputError(
    text.includes(SCORER_FORMAT)
      ? 'This scorer file is damaged. Download it again from the Reteach that made it.'
      : 'This is not a scorer file. Choose one that was downloaded from Marking, under Advanced.',
  );
}
