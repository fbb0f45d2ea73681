import type { Student } from '../../../core/gradebook';
import { folded } from '../../../core/privacy';

export interface Found<Someone> {
  /** The closest first. */
  matches: Someone[];
  /** The one who is meant, where nobody else matches as closely. */
  sure?: Someone;
  /** Each word that was typed begins a word of somebody's name. */
  begins: boolean;
}

const wordsOf = (text: string): string[] =>
  folded(text)
    .replace(/['’.]/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);

/** Each typed word takes a word of the name for itself, so "a a" is not Amy Lee. */
function beginsWords(typed: string[], words: string[]): boolean {
  const free = [...words];
  return typed
    .toSorted((a, b) => b.length - a.length)
    .every((part) => {
      const at = free.findIndex((word) => word.startsWith(part));
      return at >= 0 && free.splice(at, 1).length > 0;
    });
}

/** A tick or a mark that was typed after the paper had closed must not open another. */
const ENOUGH = /\p{L}.*\p{L}|\d{4}|\p{sc=Han}/u;
const CLOSENESS = { whole: 0, begins: 1, inside: 2 };

/** Finds students by any part of their name, whatever its case and accents, or by their period or id. */
export function finderOf<Someone extends Student>(students: readonly Someone[]): (search: string) => Found<Someone> {
  const known = students.map((student) => ({
    student,
    name: wordsOf(student.name),
    rest: wordsOf(`${student.section ?? ''} ${student.id === student.name ? '' : student.id.split('@')[0]}`),
  }));
  return (search) => {
    const typed = wordsOf(search);
    if (typed.length === 0) return { matches: [...students], begins: false };
    const ranks: Someone[][] = [[], [], []];
    for (const { student, name, rest } of known) {
      const all = `${name.join('')} ${rest.join('')}`;
      // A first name alone may be the start of another's, so only a whole name of several words settles it.
      if (typed.length > 1 && typed.join() === name.join()) ranks[CLOSENESS.whole].push(student);
      else if (beginsWords(typed, name)) ranks[CLOSENESS.begins].push(student);
      else if (typed.every((part) => all.includes(part))) ranks[CLOSENESS.inside].push(student);
    }
    const closest = ranks.find(({ length }) => length > 0) ?? [];
    const begins = ranks[CLOSENESS.whole].length + ranks[CLOSENESS.begins].length > 0;
    return {
      matches: ranks.flat(),
      sure: closest.length === 1 && ENOUGH.test(search) ? closest[0] : undefined,
      begins,
    };
  };
}
