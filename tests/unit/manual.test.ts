import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const read = (file: string): string => readFileSync(file, 'utf8');
const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part]) => part);
const filesUnder = (folders: string[], ending: RegExp): string[] =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => ending.test(file));

const PAGES = [
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...filesUnder(['docs', 'public', 'scripts'], /\.md$/),
];
const GUIDE = filesUnder(['docs/guide'], /\.md$/);

const proseOf = (page: string): string => read(page).replace(/^ *```[^]*?```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string): string[] =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string): { file: string; anchor?: string }[] =>
  found(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { file: path ? join(dirname(page), path) : page, anchor };
  });

test('every link, anchor and picture resolves', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map((link) => ({ page, ...link })),
  );
  expect(broken).toEqual([]);
});

test('every page and picture of the manual is linked to', () => {
  const linked = PAGES.flatMap(linksOf).map(({ file }) => file);
  expect(filesUnder(['docs'], /\.\w+$/).filter((file) => !linked.includes(file))).toEqual([]);
});

test('the pages that the code names exist', () => {
  const named = filesUnder(['src', 'scripts'], /\.(ts|js|svelte|py)$/).flatMap((file) =>
    found(read(file), /\b(docs\/[\w/-]+\.md)/g),
  );
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

describe('the teacher’s guide', () => {
  test('names in bold only what the app says', () => {
    const plain = (text: string): string => text.replace(/\s+/g, ' ');
    const comments = /\/\*[^]*?\*\/|<!--[^]*?-->|^ *\/\/.*/gm;
    const source = plain(
      filesUnder(['src'], /\.(ts|svelte)$/)
        .map((file) => read(file).replace(comments, ''))
        .join(),
    );
    const isSaid = (words: string): boolean =>
      new RegExp(`(?<!\\w)${words.trim().replace(/[^\w ]/g, '[$&]')}(?!\\w)`).test(source);
    const unknown = GUIDE.flatMap((page) =>
      found(plain(read(page)), /\*\*(.+?)\*\*/g)
        // An ellipsis stands for a part that varies.
        .filter((words) => !words.split('…').every(isSaid))
        .map((words) => `${page}: ${words}`),
    );
    expect(unknown).toEqual([]);
  });

  test('leads to the methods only from its index', () => {
    const leading = GUIDE.filter((page) => linksOf(page).some(({ file }) => file.startsWith(join('docs', 'methods'))));
    expect(leading).toEqual([join('docs', 'guide', 'README.md')]);
  });
});
