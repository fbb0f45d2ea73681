import { checklistOf, isPoint, type Question } from '../../../core/gradebook';

/** The number row, and the letters under it. None of these letters is another shortcut where answers are marked. */
const POINT_KEYS = '1234567890ZXV';
const WRONG_KEYS = 'QWERTDGJKL';

/** By idea: the key that ticks it. The last items of a very long checklist have none. */
export function keysOfChecklist(question: Pick<Question, 'ideas'>): Map<string, string> {
  const [forPoints, forWrong] = [POINT_KEYS.split(''), WRONG_KEYS.split('')];
  return new Map(
    checklistOf(question).flatMap((idea): [string, string][] => {
      const key = (isPoint(idea) ? forPoints : forWrong).shift();
      return key === undefined ? [] : [[idea.id, key]];
    }),
  );
}

/** The idea that a key press ticks. A digit's key counts on a French keyboard too, and with Num Lock off. */
export function ideaOfKey(
  keys: ReadonlyMap<string, string>,
  { key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>,
): string | undefined {
  const digit = shiftKey ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const pressed = digit ?? key.toUpperCase();
  return [...keys].find(([, each]) => each === pressed)?.[0];
}
