import { readdirSync, readFileSync } from 'node:fs';
import type { Example } from '../../src/core/scoring/published/examples';

/**
 * Synthetic, model-labelled answers. Each file is a prompt type. In it, a line that starts with `?` is a prompt, one
 * with `+` an answer that uses the Lewis model correctly, and one with `-` an answer that does not.
 */
export function lewisExamples(set: 'training' | 'calibration' | 'held-out'): Example[] {
  const folder = new URL(`${set}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const type = file.replace('.txt', '').replaceAll('-', ' ');
      let prompt = '';
      return readFileSync(new URL(file, folder), 'utf8')
        .split('\n')
        .flatMap((line, at) => {
          const [sign, text] = [line[0], line.slice(2)];
          if (sign === '?') prompt = text;
          if (sign !== '+' && sign !== '-') return [];
          return { student: `${file}:${at + 1}`, prompt, type, text, share: Number(sign === '+') };
        });
    });
}
