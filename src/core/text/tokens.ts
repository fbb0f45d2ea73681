const NUMBER = String.raw`(?:(?<![\p{L}\p{N})]|[\p{N})] )-)?\p{N}+(?:[.,/]\p{N}+)*`;
const CHARGE = String.raw`(?:[+-]{1,2}(?![\p{L}\p{N}+-]))?`;
const WORD = String.raw`\p{L}[\p{L}\p{M}\p{N}]*(?:'\p{L}+)*${CHARGE}`;
const TIMES = String.raw`(?<=\p{N} ?)x(?=\p{N})`;
const TOKEN = new RegExp(`${NUMBER}|${TIMES}|${WORD}|[-+*/=<>%^×÷]`, 'gu');
export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NOT_ASCII = /[^\0-~]/;

let segmenter: Intl.Segmenter | undefined;

/** Lower case, with one form for each character that has look-alikes. */
export function normalizeText(text: string): string {
  const mended = text.replace(/n[`´"]t\b/gi, "n't");
  if (!NOT_ASCII.test(mended)) return mended.toLowerCase();
  return mended.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[−–]/g, '-').replaceAll('⁄', '/');
}

/** Lower-case words, numbers and operators. `3/4`, `-7`, `h+`, `sn2` and `don't` stay whole. */
export function tokenize(text: string): string[] {
  const tokens = normalizeText(text).match(TOKEN) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return tokens;
  const words = (segmenter ??= new Intl.Segmenter('und', { granularity: 'word' }));
  return tokens.flatMap((token) =>
    UNSPACED_SCRIPT.test(token) ? Array.from(words.segment(token), ({ segment }) => segment) : token,
  );
}
