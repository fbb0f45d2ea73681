import { shorten } from '../figures';
import {
  decided,
  FILE_IDEAS,
  IDEAS,
  set,
  wordsWithChoice,
  type Answer,
  type Change,
  type Decisions,
  type Gradebook,
  type Idea,
} from '../gradebook';

const LEAST_WORDS = 3;
const LEAST_LONG_WORDS = 2;
const LONGEST_TITLE = 90;

export function plainName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Whether a student's words say the same under any question. "No", "3/4" and "Option B" do not. */
export function standsAlone(name: string): boolean {
  const lengths = name.match(/\p{L}+/gu)?.map(({ length }) => length) ?? [];
  const count = (letters: number): number => lengths.filter((length) => length >= letters).length;
  return count(3) >= LEAST_WORDS || (lengths.length >= LEAST_WORDS && count(5) >= LEAST_LONG_WORDS);
}

const bareWords = (text: string): string => ` ${plainName(text.replace(/[\p{P}\s]+/gu, ' '))} `;

/** Whether a name that replaces a `quote` is still a student's words: the same, with more round them, or an answer's. */
export function stillQuotes(name: string, quote: string, answers: readonly { text: string }[]): boolean {
  const [words, quoted] = [bareWords(name), bareWords(quote)];
  if (words === quoted || (standsAlone(quote) && words.includes(quoted))) return true;
  return standsAlone(name) && answers.some(({ text }) => bareWords(text).includes(words));
}

/** A title from an answer's own words. A symbol such as "x" or "pH" keeps its case. */
export const titleFrom = (answer: Answer): string =>
  shorten(wordsWithChoice(answer).replace(/\s+/g, ' '), LONGEST_TITLE).replace(/^\p{Ll}(?=\p{Ll}+ )/u, (first) =>
    first.toUpperCase(),
  );

/** The title for the answers that are `kept`, the surest first: another than `title`, if that speaks for the strays only. */
export function titleWithout(title: string, strays: readonly Answer[], kept: readonly Answer[]): string {
  // A title may be cut short, and may have its answers' choice before a colon.
  const words = bareWords(kept[0]?.choice ? title.replace(`${kept[0].choice}: `, '') : title).trim();
  const says = ({ text }: Answer): boolean => bareWords(text).includes(` ${words}${title.endsWith('…') ? '' : ' '}`);
  const isTheirs = strays.length > kept.length || strays.some(says);
  return kept.length > 0 && isTheirs && !kept.some(says) ? titleFrom(kept[0]) : title;
}

/** The ids of the ideas that still go by a student's words. */
export function quotedIdeas(decisions: Decisions): Set<string> {
  return new Set([...decided(decisions, IDEAS)].flatMap(([id, { quoted }]) => (quoted ? id : [])));
}

/** The id of the idea that this name means, among one class's ideas. */
export function ideaNamed(ideas: ReadonlyMap<string, Idea>, name: string): string | undefined {
  const wanted = plainName(name);
  return [...ideas].find(([, idea]) => plainName(idea.name) === wanted && (!idea.quoted || standsAlone(name)))?.[0];
}

/** The names in a file's `idea` column, each once. */
export function ideasNamedIn({ answers, otherSittings = [] }: Gradebook): string[] {
  return [...new Set([...answers, ...otherSittings].flatMap((answer) => answer.ideas ?? []))];
}

/** Gives an id to each idea that a file names: that of the class's idea of that name, or a new one. */
export function listFileIdeas(filed: Gradebook, decisions: Decisions, newId: () => string): Change[] {
  const ideas = new Map(decided(decisions, IDEAS));
  return ideasNamedIn(filed)
    .filter((name) => !decided(decisions, FILE_IDEAS).has(name))
    .flatMap((name) => {
      const known = ideaNamed(ideas, name);
      if (known !== undefined) return [set(FILE_IDEAS, name, known)];
      const id = newId();
      ideas.set(id, { name });
      return [set(FILE_IDEAS, name, id), set(IDEAS, id, { name })];
    });
}
