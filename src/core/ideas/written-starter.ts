// What somebody has written of a starter, and how much of it may leave the class.
import { isTidied, STARTER_PARTS, type StarterPart, type WrittenStarter } from '../gradebook';
import type { Mask } from '../privacy';
import { tokenize } from '../text';

/** A part's new text. Undefined puts it back to its draft. */
export type StarterEdit = Partial<Record<StarterPart, string>>;

/** In words: fewer than `own` are nobody's own wording, and a text of `telling` is known even inside a longer one. */
const LENGTH = { own: 4, telling: 8 };

function starterFrom(texts: StarterEdit, errorQuoted = false): WrittenStarter | undefined {
  const parts = STARTER_PARTS.flatMap((part) => (texts[part] === undefined ? [] : [[part, texts[part]]]));
  if (parts.length === 0) return undefined;
  return { ...Object.fromEntries(parts), ...(errorQuoted && texts.error !== undefined && { errorQuoted }) };
}

/** The starter as another class or a colleague may have it: with no names, and no error in a student's words. */
export function sharedStarter(starter: WrittenStarter | undefined, mask: Mask): WrittenStarter | undefined {
  const own = { ...starter, ...(starter?.errorQuoted && { error: undefined }) };
  return starterFrom(Object.fromEntries(STARTER_PARTS.map((part) => [part, own[part] && mask(own[part])])));
}

/** Only the parts that say something. */
export function trimmedStarter(texts: StarterEdit = {}): WrittenStarter | undefined {
  const trimmed = STARTER_PARTS.map((part) => [part, texts[part]?.trim() || undefined]);
  return starterFrom(Object.fromEntries(trimmed));
}

/** Whether a text is a stretch of one of the students' `texts`, or one of them tidied. */
function isStudents(text: string, texts: readonly string[]): boolean {
  const words = tokenize(text);
  if (words.length < LENGTH.own) return false;
  return [...new Set(texts)].some((theirs) => {
    const said = tokenize(theirs);
    if (` ${said.join(' ')} `.includes(` ${words.join(' ')} `)) return true;
    return isTidied(theirs, text) && (said.length >= LENGTH.telling || isTidied(text, theirs));
  });
}

/** The starter after an edit. `studentsWords` are the answers from which its error may have been taken. */
export function editedStarter(
  before: WrittenStarter | undefined,
  edit: StarterEdit,
  studentsWords: readonly string[],
): WrittenStarter | undefined {
  const sources = before?.errorQuoted && before.error ? [before.error, ...studentsWords] : studentsWords;
  return starterFrom({ ...before, ...edit }, edit.error ? isStudents(edit.error, sources) : before?.errorQuoted);
}

/** The starter of two ideas that prove to be one. It can ask only one fresh question, so a second is `spare`. */
export function joinedStarters(
  kept: WrittenStarter = {},
  other: WrittenStarter = {},
): { starter?: WrittenStarter; spare?: WrittenStarter } {
  const both = (part: StarterPart): string | undefined =>
    kept[part] && other[part] && kept[part] !== other[part]
      ? `${kept[part]}\n${other[part]}`
      : kept[part] || other[part];
  const { question } = kept.question ? kept : other;
  const answer = [kept, other].find((each) => each.question === question && each.answer)?.answer;
  const texts = { error: both('error'), why: both('why'), question, answer };
  const isSpare = Boolean(other.question) && other.question !== question;
  return {
    starter: starterFrom(texts, kept.errorQuoted || other.errorQuoted),
    spare: isSpare ? starterFrom({ question: other.question, answer: other.answer }) : undefined,
  };
}
