import { Gunzip, strFromU8 } from 'fflate';
import { InputError } from '../../core/errors';

/** Enough to reach the first words, and too little to unpack into much. */
const HEAD = 4096;

function firstWords(bytes: Uint8Array): string {
  let text = '';
  try {
    new Gunzip((chunk) => (text += strFromU8(chunk.subarray(0, 100), true))).push(bytes.subarray(0, HEAD));
  } catch {
    // A damaged file is refused like any other gzip.
  }
  return text;
}

export function refuseGzip(bytes: Uint8Array): never {
  throw new InputError(
    firstWords(bytes).includes('"format":"reteach-backup"')
      ? 'This is a Reteach backup, not a quiz. To bring its classes back, open Settings and choose ‘Restore a backup’.'
      : 'This file is compressed with gzip. Unpack it first, and bring the CSV or Excel (.xlsx) file inside.',
  );
}
