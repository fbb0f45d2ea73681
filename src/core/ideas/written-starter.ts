// What somebody has written of a starter, and how much of it may leave the class.
import { isTidied, STARTER_PARTS, type StarterPart, type WrittenStarter } from '../gradebook';
import type { Mask } from '../privacy';
import { tokenize } from '../text';
import { standsAlone } from './names';

/** A part's new text. Undefined puts it back to its draft. */
export type StarterEdit = Partial<Record<StarterPart, string>>;

function starterFrom(texts: StarterEdit, isQuoted: (part: StarterPart) => boolean): WrittenStarter | undefined {
  const parts = STARTER_PARTS.filter((part) => texts[part] !== undefined);
  const quoted = parts.filter(isQuoted);
  if (parts.length === 0) return undefined;
  return { ...Object.fromEntries(parts.map((part) => [part, texts[part]])), ...(quoted.length > 0 && { quoted }) };
}

/** The starter as another class or a colleague may have it: no names, and no part that is still a student's words. */
export function sharedStarter(starter: WrittenStarter | undefined, mask: Mask): WrittenStarter | undefined {
  const own = STARTER_PARTS.flatMap((part) => {
    const text = starter?.[part];
    return text === undefined || starter?.quoted?.includes(part) ? [] : [[part, mask(text)]];
  });
  return starterFrom(Object.fromEntries(own), () => false);
}

/** Only the parts that say something. */
export function trimmedStarter(texts: StarterEdit = {}): WrittenStarter | undefined {
  const trimmed = STARTER_PARTS.map((part) => [part, texts[part]?.trim() || undefined]);
  return starterFrom(Object.fromEntries(trimmed), () => false);
}

/** Whether a text is one of these students' `texts`, tidied, or a stretch of one. "No" and "3/4" are nobody's own. */
function isStudents(text: string, texts: readonly string[]): boolean {
  if (!standsAlone(text)) return false;
  const words = ` ${tokenize(text).join(' ')} `;
  return texts.some(
    (theirs) => standsAlone(theirs) && (isTidied(theirs, text) || ` ${tokenize(theirs).join(' ')} `.includes(words)),
  );
}

/** The starter after an edit. `studentsWords` are the texts that the teacher may have started from. */
export function editedStarter(
  before: WrittenStarter | undefined,
  edit: StarterEdit,
  studentsWords: readonly string[],
): WrittenStarter | undefined {
  return starterFrom({ ...before, ...edit }, (part) => {
    const [text, wasQuoted] = [edit[part], before?.quoted?.includes(part) === true];
    if (text === undefined) return wasQuoted;
    // An answer that repeats its question does not make the question a student's.
    return part !== 'question' && isStudents(text, studentsWords);
  });
}

/** The starter of two ideas that prove to be one. A fresh question keeps its own answer. */
export function joinedStarter(kept?: WrittenStarter, other?: WrittenStarter): WrittenStarter | undefined {
  const sourceOf = (part: StarterPart): WrittenStarter | undefined =>
    kept?.[part === 'answer' ? 'question' : part] ? kept : other;
  const texts: StarterEdit = Object.fromEntries(STARTER_PARTS.map((part) => [part, sourceOf(part)?.[part]]));
  return starterFrom(texts, (part) => sourceOf(part)?.quoted?.includes(part) === true);
}
