import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(
    bytes,
    chardet.detect(bytes, {
      includeEncodings: ['ascii', 'utf-8', 'windows-1252'],
      noMatchEncoding: 'windows-1252',
      maxBytes: bytes.length || 1,
    }).encoding ?? 'utf-8',
  );
}
