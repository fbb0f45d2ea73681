import { unzipSync } from 'fflate';
import { InputError, isInputError } from '../../core/errors';
import { checkUnpackedSize } from '../limits';
import type { InputFile } from '../types';

const ENCRYPTED_FLAG = { at: 6, bit: 1 };

/** The files in a zip. Their sizes are judged before any is unpacked, and none can grow past its stated size. */
export function unpack(bytes: Uint8Array): InputFile[] {
  if (bytes[ENCRYPTED_FLAG.at] & ENCRYPTED_FLAG.bit) {
    throw new InputError('The zip is locked with a password. Unpack it, and bring the file inside.');
  }
  try {
    let size = 0;
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        checkUnpackedSize((size += originalSize));
        return false;
      },
    });
    return Object.entries(unzipSync(bytes)).map(([name, part]) => ({ name, bytes: part }));
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError('The workbook or zip is damaged or cut off. Download it again.', { cause: error });
  }
}
