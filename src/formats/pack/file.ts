// The pack file: some questions' schemes as JSON. docs/reference/packs.md describes it.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { InputError } from '../../core/errors';
import { formatNumber } from '../../core/figures';
import { trimmedStarter } from '../../core/ideas';
import { LIMITS } from '../limits';
import { withTypedPoints } from './points';

export const PACK_FORMAT = 'reteach-pack';
export const PACK_VERSION = 1;
const MEGABYTE = 1024 * 1024;

export const PACK_LIMITS = {
  bytes: 10 * MEGABYTE,
  questions: LIMITS.questions,
  ideas: 100,
  examples: 1_000,
  nameLength: 1_000,
  textLength: LIMITS.answerLength,
};

const overLimit = (most: number, what: string): string => `is over the limit of ${formatNumber(most)} ${what}`;
/** An assistant writes `null` where it has nothing to say. */
const optional = <Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

function textOf(longest: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.union([v.string(), v.number()], 'is not text'),
    v.transform(String),
    v.maxLength(longest, overLimit(longest, 'characters')),
    // A control character parts the keys of decisions.
    v.transform((text) => text.replace(/[^\P{Cc}\n\t]/gu, '').trim()),
  );
}

/** The length is checked before any item, so that a list past the limit is refused at once. */
function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
  what: string,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, 'is not a list'),
    v.maxLength(most, overLimit(most, what)),
    v.array(item),
  );
}

const Text = textOf(PACK_LIMITS.textLength);
const Name = v.pipe(textOf(PACK_LIMITS.nameLength), v.nonEmpty('is empty'));
const Flag = v.boolean('is neither true nor false');
const Points = v.pipe(v.number('is not a number'), v.finite('is not a number'), v.minValue(0, 'is below 0'));
const Examples = v.pipe(
  v.nullish(listOf(Text, PACK_LIMITS.examples, 'examples'), []),
  v.transform((texts) => [...new Set(texts)].filter(Boolean)),
);
const Count = v.pipe(v.number('is not a number'), v.integer('is not a whole number'), v.minValue(0, 'is below 0'));
const absent = ({ input }: v.ObjectIssue): string => (input === undefined ? 'is missing' : 'is not an object');

const StarterPart = v.optional(optional(Text));
const Starter = v.pipe(
  v.object({ error: StarterPart, why: StarterPart, question: StarterPart, answer: StarterPart }, absent),
  v.transform((starter) => trimmedStarter(starter)),
);

const PackIdea = v.object(
  {
    id: v.optional(optional(textOf(PACK_LIMITS.nameLength))),
    name: Name,
    wrong: Flag,
    marks: v.optional(optional(Points)),
    /** Of the points with this `list`, only the `most` best count. */
    anyOf: v.optional(optional(v.object({ list: Count, most: v.pipe(Count, v.minValue(1, 'is below 1')) }, absent))),
    accept: v.optional(Examples),
    reject: v.optional(Examples),
    examples: v.optional(Examples, []),
    feedback: v.optional(optional(Text)),
    starter: v.optional(optional(Starter)),
  },
  absent,
);
export type PackIdea = v.InferOutput<typeof PackIdea>;

const PackQuestion = v.object(
  {
    /** Its place in the quiz that the pack was made from. */
    number: v.optional(v.fallback(v.optional(v.number()), undefined)),
    text: v.pipe(Text, v.nonEmpty('is empty')),
    /** The wording of the question before it, where its own does not tell it from others. */
    after: v.optional(optional(Text)),
    /** Students chose among options. */
    choice: v.optional(optional(Flag)),
    modelAnswer: v.optional(optional(Text)),
    /** The model answer is a student's. */
    modelAnswerQuoted: v.optional(optional(Flag)),
    /** As the teacher typed it. Where no idea has marks, its points are added to the ideas. */
    markScheme: v.optional(optional(Text)),
    max: v.optional(optional(v.pipe(Points, v.gtValue(0, 'is not above 0')))),
    ideas: v.nullish(listOf(PackIdea, PACK_LIMITS.ideas, 'ideas a question'), []),
    /** Answers that show none of the ideas. */
    others: v.optional(Examples, []),
  },
  absent,
);
export type PackQuestion = v.InferOutput<typeof PackQuestion>;

const Pack = v.object(
  {
    /** Whether students wrote any of the examples. Unset: they may have. */
    studentWords: v.optional(optional(Flag)),
    questions: v.pipe(listOf(PackQuestion, PACK_LIMITS.questions, 'questions'), v.nonEmpty('is empty')),
  },
  absent,
);
export type Pack = v.InferOutput<typeof Pack>;

const ITEMS: Record<string, string> = {
  questions: 'question',
  ideas: 'idea',
  examples: 'example',
  accept: 'accepted wording',
  reject: 'rejected wording',
  others: 'other answer',
};

/** Where a fault is, as in "question 2, idea 3, ‘wrong’". */
function placeOf({ path }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => key) ?? [];
  const parts = keys.flatMap((key, at) => {
    if (typeof key === 'number') return `${ITEMS[String(keys[at - 1])]} ${key + 1}`;
    return at === keys.length - 1 ? `‘${String(key)}’` : [];
  });
  return parts.join(', ') || 'its content';
}

export function checkPackSize(bytes: number, what = 'pack'): void {
  if (bytes > PACK_LIMITS.bytes)
    throw new InputError(`This ${what} ${overLimit(PACK_LIMITS.bytes / MEGABYTE, 'MB')}. Split it into smaller ones.`);
}

export function checkPackVersion(version: unknown): void {
  if (version === undefined || Number(version) === PACK_VERSION) return;
  throw new InputError(
    Number(version) > PACK_VERSION
      ? `This pack is for a newer Reteach (pack version ${Number(version)}; this one reads version ${PACK_VERSION}). Update Reteach to use it.`
      : `This pack is damaged: its ‘version’ is not ${PACK_VERSION}.`,
  );
}

/** Checks parsed JSON. `refusal` words the message for a fault. Unknown fields are dropped. */
export function checkedPack(json: unknown, refusal: (fault: string) => string): Pack {
  const parsed = v.safeParse(Pack, json, { abortEarly: true });
  if (parsed.success) return { ...parsed.output, questions: parsed.output.questions.map(withTypedPoints) };
  const [issue] = parsed.issues;
  throw new InputError(refusal(`${placeOf(issue)} ${issue.message}`));
}

const NO_PACK = 'This is not a pack. Choose a .json file that was made with ‘Export a pack’.';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith('{') || !(text.includes(PACK_FORMAT) || text.includes('"questions"')))
      throw new InputError(text ? NO_PACK : 'This pack is empty. Ask for the file again.');
    const unquoted = text.replace(/\\./g, '').replace(/"[^"]*("|$)/g, '');
    const isCutOff = unquoted.split('{').length > unquoted.split('}').length;
    const cause = isCutOff ? 'is cut off before its end' : 'is damaged: it is not valid JSON';
    throw new InputError(`This pack ${cause}. Ask for the file again.`);
  }
}

export function readPack(text: string): Pack {
  checkPackSize(text.length);
  const json = parseJson(text.trim());
  const { format, version, questions } = Object(json) as Record<string, unknown>;
  if (format === undefined ? questions === undefined : format !== PACK_FORMAT) throw new InputError(NO_PACK);
  checkPackVersion(version);
  return checkedPack(json, (fault) => `This pack cannot be used: ${fault}.`);
}

/** JSON is UTF-8, unless a byte order mark says that Notepad has saved it otherwise. */
export function readPackBytes(bytes: Uint8Array): Pack {
  return readPack(legacyHookDecode(bytes, 'utf-8'));
}

export function writePack(pack: Pack): string {
  return `${JSON.stringify({ format: PACK_FORMAT, version: PACK_VERSION, ...pack }, undefined, 2)}\n`;
}
