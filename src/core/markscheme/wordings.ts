import { ENGLISH_STOP_WORDS, stem, tokenize } from '../text';

const MOST_WORDINGS = 8;
/** Not "m/s", "3/4" or "and/or". */
const WORD_CHOICE = /(?<![\p{L}\d/])(?!and\/)\p{L}{3,}(?:\/\p{L}{3,})+(?![\p{L}\d/])/u;
/** From this many words, an alternative needs none from its neighbour. */
const WHOLE = 3;

function termsOf(text: string): Set<string> {
  const tokens = tokenize(text);
  const telling = tokens.filter((token) => !ENGLISH_STOP_WORDS.has(token));
  return new Set((telling.length > 0 ? telling : tokens).map(stem));
}

/** The share of two wordings' telling words that they have in common (Dice's coefficient). */
export function likeness(a: string, b: string): number {
  const [ours, theirs] = [termsOf(a), termsOf(b)];
  return (2 * [...ours].filter((term) => theirs.has(term)).length) / (ours.size + theirs.size || 1);
}

/** "light is more direct / concentrated", and "larger / greater surface area". */
function phraseChoices(name: string): string[] {
  const parts = name.split(' / ').map((part) => part.split(' '));
  if (parts.length === 1 || /=|\d \/|\/ \d/.test(name)) return [name];
  const [first, last] = [parts[0], parts[parts.length - 1]];
  return parts.map((words) => {
    if (words.length >= WHOLE) return words.join(' ');
    const isEnding = first.length >= last.length;
    return (isEnding ? [...first.slice(0, -words.length), ...words] : [...words, ...last.slice(words.length)]).join(
      ' ',
    );
  });
}

/** The wordings that a point's slashes stand for. Its name stays as it was typed, since a slash may also divide. */
export function alternativesIn(name: string): string[] {
  let wordings = phraseChoices(name);
  while (!name.includes('=') && wordings.some((wording) => WORD_CHOICE.test(wording)))
    wordings = wordings
      .flatMap(
        (wording) =>
          WORD_CHOICE.exec(wording)?.[0]
            .split('/')
            .map((word) => wording.replace(WORD_CHOICE, word)) ?? wording,
      )
      .slice(0, MOST_WORDINGS);
  return [...new Set(wordings)].slice(0, MOST_WORDINGS);
}
