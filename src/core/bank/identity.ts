// What a question is known again by.
import { keyOf, type Question } from '../gradebook';
import { fingerprintOf } from '../math';
import { countUses, ENGLISH_STOP_WORDS, tokenize, withoutLeadingNumber } from '../text';

export interface Identity {
  /** Questions with different keys are never taken for one another. Empty where nothing tells what was asked. */
  key: string;
  /** Tells it from the other questions of its quiz, whatever their ids and the quiz's title are. */
  tag: string;
  /** What the key rests on: wording, wording that points at something outside itself, a model answer, or a title. */
  basis: 'wording' | 'picture' | 'model answer' | 'title';
  /** Fingerprints of the nearest wordings on each side that say something. */
  around: string[];
  /** The text of the question that it goes by, where its own says nothing. */
  goesWith?: string;
  /** How often its quiz has this wording. */
  repeats: number;
}

const NEIGHBOURS = 2;
const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that any question may be made of. */
const INSTRUCTIONS = setOf(`explain explanation justify describe give show write state say tell choose select pick enter
  type complete solve calculate work working workings out down here please briefly fully own words sentence sentences
  reasons reasoning thinking choice option answers response question questions part previous last above below one two
  correct best true false not no yes untitled sure confident comment comments else anything other evidence support using
  use detail method steps following statement
  explica justifica tu su respuesta por qué explique expliquez justifie justifiez ta votre réponse pourquoi
  erkläre begründe deine antwort warum`);
const POINTERS = setOf(`diagram picture image photo figure fig graph chart table map video passage text extract source
  shown below above following this these`);
const QUIZ_WORDS = setOf(`quiz test exam exit ticket week lesson unit class period year term check homework results
  answers responses pasted export sheet form untitled copy final marks grades student students report`);

/** "Q1", "Item 3b", "Frage 2.1". */
const LABEL = /^\p{L}*[\s_#-]*\d+(?:[._]\d+)?\s*\(?\p{L}?\)?[.:]?$/u;

interface Wording {
  words: string;
  /** Whether it would pick out a question by itself. */
  tells: boolean;
  points: boolean;
}

function wordingOf(text: string): Wording {
  const bare = withoutLeadingNumber(text);
  const tokens = tokenize(bare);
  const isContent = (token: string): boolean => !INSTRUCTIONS.has(token) && !ENGLISH_STOP_WORDS.has(token);
  return {
    // Brackets and other signs are no tokens, and may be all that two sums differ in.
    words: [...tokens, ...(bare.match(/[\p{S}()[\]|]/gu) ?? [])].join(' '),
    tells: tokens.length > 1 && !LABEL.test(bare) && tokens.some(isContent),
    points: tokens.some((token) => POINTERS.has(token)),
  };
}

/** Whether two model answers are the same but for case, spacing and punctuation. */
export const sameWords = (a: string, b: string): boolean => wordingOf(a).words === wordingOf(b).words;

/** The same for two wordings of one question. Empty for one that would not pick out a question by itself. */
export function wordingKey(text: string): string {
  const { words, tells } = wordingOf(text);
  return tells ? words : '';
}

const subjectOf = (title: string): string =>
  tokenize(title)
    .filter((word) => /^\p{L}{4,}$/u.test(word) && !QUIZ_WORDS.has(word))
    .join(' ');

/** Each text with how often it has come before. */
function numbered(texts: string[]): string[] {
  const seen = new Map<string, number>();
  return texts.map((text) => keyOf(text, String(seen.set(text, (seen.get(text) ?? -1) + 1).get(text))));
}

function identify(questions: readonly Question[], title: string): Identity[] {
  const wordings = questions.map(({ text }) => wordingOf(text));
  const tags = numbered(wordings.map(({ words }) => words));
  const repeats = countUses([wordings.map(({ words }) => words)]);
  const telling = wordings.flatMap(({ tells }, at) => (tells ? at : []));
  const prints = telling.map((at) => fingerprintOf(wordings[at].words));
  const subject = subjectOf(title);
  let rank = 0;
  return wordings.map(({ words, tells }, at): Identity => {
    if (telling[rank + 1] === at) rank++;
    const alone = { tag: fingerprintOf(tags[at]), around: [], repeats: 1 };
    const reference = questions[at].reference ?? '';
    // "Explain your answer" goes by the question before it or, at the start of a quiz, by the one after.
    const anchor = telling.at(rank);
    if (anchor === undefined) {
      const { tells: isTelling, words: answer } = wordingOf(reference);
      if (isTelling) return { ...alone, key: keyOf(tags[at], answer), basis: 'model answer' };
      return { ...alone, key: subject && keyOf(tags[at], subject, String(questions.length)), basis: 'title' };
    }
    const near = [
      ...prints.slice(Math.max(0, rank - NEIGHBOURS), rank),
      ...prints.slice(rank + 1, rank + 1 + NEIGHBOURS),
    ];
    return {
      ...alone,
      key: tells ? tags[at] : keyOf(tags[anchor], String(at - anchor), words),
      ...(!tells && { goesWith: questions[anchor].text }),
      basis: wordings[anchor].points ? 'picture' : 'wording',
      around: near.filter((print) => print !== prints[rank]),
      repeats: repeats.get(wordings[anchor].words) ?? 1,
    };
  });
}

export interface Identities {
  byQuestion: ReadonlyMap<string, Identity>;
  /** The fingerprints of every wording that stands `around` a question of the quiz. */
  company: ReadonlySet<string>;
}

const known = new WeakMap<readonly Question[], Identities & { title: string }>();

/** `questions` are all of a quiz's, as its file has them. */
export function identitiesOf(questions: readonly Question[], title: string): Identities {
  const before = known.get(questions);
  if (before?.title === title) return before;
  const all = identify(questions, title);
  const identities = {
    title,
    byQuestion: new Map(all.map((identity, at) => [questions[at].id, identity])),
    company: new Set(all.flatMap(({ around }) => around)),
  };
  known.set(questions, identities);
  return identities;
}
