import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readFiles } from '../../../../src/formats/read';

test.each([
  ['a backup', readFileSync('tests/fixtures/v1/backup.reteach'), /Reteach backup.*Settings/],
  ['a packed table', gzipSync('Name,Why?\nAl,tilt\n'), /gzip. Unpack it first/],
  ['a damaged file', Uint8Array.of(0x1f, 0x8b, ...Array(40).fill(255)), /gzip. Unpack it first/],
])('%s is refused by its cause', async (_, bytes, message) => {
  await expect(readFiles([{ name: 'quiz.csv', bytes }])).rejects.toThrow(message);
});
