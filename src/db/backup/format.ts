import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { InputError } from '../../core/errors';
import type { Assessment, LibraryItem, SchoolClass, StoredDecision, StoredReading, StoredSource } from '../schema';

/** Everything but computed results. On disk it is gzipped JSON, whose checksum shows any damage. */
export interface Backup {
  madeAt: number;
  classes: SchoolClass[];
  assessments: Assessment[];
  readings: StoredReading[];
  sources: StoredSource[];
  decisions: StoredDecision[];
  library: LibraryItem[];
}

const FORMAT = 'reteach-backup';
const VERSION = 1;
const ARRAYS = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array, Float64Array };

const text = v.string();
const rows = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema => v.array(v.looseObject(entries));
const HEADER = v.object({ format: v.literal(FORMAT), version: v.number() });
const CONTENTS = v.object({
  madeAt: v.number(),
  classes: rows({ id: text, name: text, revision: text, changedAt: v.number() }),
  assessments: rows({ id: text, classId: text, title: text, date: v.number(), revision: text }),
  readings: rows({
    assessmentId: text,
    reading: v.object({
      source: v.object({}),
      gradebook: v.object({
        students: rows({ id: text, name: text }),
        questions: rows({ id: text, text, kind: v.picklist(['written', 'choice', 'marks']), max: v.number() }),
        answers: rows({ student: text, question: text, text, score: v.nullable(v.number()) }),
      }),
    }),
  }),
  sources: rows({ assessmentId: text }),
  decisions: rows({ owner: text, kind: text, key: text, value: v.unknown() }),
  library: rows({ kind: text, key: text, value: v.unknown() }),
});

function packArrays(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return { $array: value.constructor.name, base64: toBase64(bytes) };
}

function unpackArrays(_: string, value: { $array?: keyof typeof ARRAYS; base64: string } | null): unknown {
  return value?.$array ? new ARRAYS[value.$array](fromBase64(value.base64).slice().buffer) : value;
}

function isWhole({ classes, assessments, readings, decisions }: Backup): boolean {
  const classIds = new Set(classes.map(({ id }) => id));
  const read = new Set(readings.map(({ assessmentId }) => assessmentId));
  return (
    classes.every(({ id }) => assessments.some(({ classId }) => classId === id)) &&
    assessments.every(({ id, classId }) => classIds.has(classId) && read.has(id)) &&
    decisions.every(({ owner }) => classIds.has(owner) || read.has(owner))
  );
}

export function writeBackup(backup: Backup): Promise<Blob> {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, packArrays);
  return new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

export async function readBackup(file: Blob): Promise<Backup> {
  const damaged = new InputError('This file is not a Reteach backup, or it is damaged or cut off.');
  const contents: unknown = await new Response(file.stream().pipeThrough(new DecompressionStream('gzip')))
    .text()
    .then((json) => JSON.parse(json, unpackArrays))
    .catch(() => undefined);
  if (!v.is(HEADER, contents)) throw damaged;
  if (contents.version > VERSION)
    throw new InputError('A newer Reteach made this backup. Update Reteach, then try again.');
  if (!v.is(CONTENTS, contents) || !isWhole(contents as Backup)) throw damaged;
  return contents as Backup;
}
