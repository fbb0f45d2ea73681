import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * The project's own notices, then the licence of every package that one of these bundled files belongs to.
 * @param {Iterable<string>} bundled
 * @returns {string}
 */
export function thirdPartyNotices(bundled) {
  const folders = new Set([...bundled].flatMap((file) => /^[^\0].*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const own = readFileSync(join(import.meta.dirname, '../NOTICE.md'), 'utf8').trim();
  return `${[own, ...[...folders].map(noticeOf).sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
