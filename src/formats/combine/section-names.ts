// What to call the periods of a quiz that came in several files.
import { sectionKey } from '../../core/gradebook';
import { labelKey } from '../../core/text';
import { DOWNLOAD_DATE, titleOf } from './describe';

/** "P2", "Period 2", "block B", "3rd hour", "9A". */
const PERIOD =
  /(?<![\p{L}\d])((p|pd|per|period|block|hour|section|sec|class|group|set)[ .-]?\d{1,2}[a-z]?|(period|block|section|class|group|set)[ -][a-h]|\d(st|nd|rd|th)[ -]?(period|hour|block)|\d{1,2}[a-z])(?![\p{L}\d])/giu;
const LONGEST_NAME = 24;
const EDGES = /^[\s,.:–-]+|[\s,.:–-]+$/g;

const stemOf = (file: string): string => titleOf({ files: [file] }).replace(DOWNLOAD_DATE, '');
const wordsOf = (file: string): string[] => stemOf(file).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a file's name that name a period, where the other file's do not name the same one. */
function periodNamedIn(file: string, other: string): string | undefined {
  const shared = new Set(stemOf(other).match(PERIOD)?.map(sectionKey));
  return stemOf(file)
    .match(PERIOD)
    ?.find((words) => !shared.has(sectionKey(words)));
}

/** Whether two files' names differ in their period, and in nothing else. */
export function areNamedAsPeriods(a: string, b: string): boolean {
  const rest = (file: string, other: string): string | undefined => {
    const period = periodNamedIn(file, other);
    return period && labelKey(stemOf(file).replace(period, ''));
  };
  return rest(a, b) !== undefined && rest(a, b) === rest(b, a);
}

/** What one of two names that are otherwise alike has of its own. */
function differenceOf(file: string, other: string): string | undefined {
  const [words, others] = [wordsOf(file), new Set(wordsOf(other).map((word) => word.toLowerCase()))];
  const own = words.filter((word) => !others.has(word.toLowerCase())).join(' ');
  return own && own.length <= LONGEST_NAME && own !== words.join(' ') ? own : undefined;
}

/** A name for the period in `file` that is not among those `taken`, from how its name differs from the `other` file's. */
export function sectionNameFor(file: string, other: string, taken: readonly (string | undefined)[]): string {
  const keys = new Set(taken.map(sectionKey).filter(Boolean));
  let name = periodNamedIn(file, other) ?? differenceOf(file, other);
  for (let number = keys.size + 1; !name || keys.has(sectionKey(name)); number++) name = `File ${number}`;
  return name;
}

/** "Exit ticket P1" is "Exit ticket" once it holds other periods too. */
export function withoutSection(title: string, section: string): string {
  const at = title.lastIndexOf(section);
  const [before, after] = [title.slice(0, at), title.slice(at + section.length)];
  if (at < 0 || /[\p{L}\p{N}]$/u.test(before) || /^[\p{L}\p{N}]/u.test(after)) return title;
  const parts = [before.replace(/[([]$/, ''), after.replace(/^[)\]]/, '')].map((part) => part.replace(EDGES, ''));
  return parts.filter(Boolean).join(' ') || title;
}
