import { isVerb, type Role, type Word } from './lexicon';
import { apposed, extended, opened, owned, type Mention, type Verb } from './mentions';

export type Phrase = Mention | Verb | { kind: 'link'; role: Role };

export const isMention = (phrase?: Phrase): phrase is Mention =>
  phrase !== undefined && phrase.kind !== 'verb' && phrase.kind !== 'link';
export const linkOf = (phrase?: Phrase): Role | undefined => (phrase?.kind === 'link' ? phrase.role : undefined);

const roles = (names: string): ReadonlySet<string | undefined> => new Set(names.split(' '));
const LINKS = roles('to from by with of aside as which and or so comma bracket closing');
const DETERMINERS = roles('the its this');
const PARTIES = roles('species proton acid base nucleophile');
const OPENS_CLAUSE = roles('so or which');
const PATHS = roles('to from by with');
const BEFORE_VERB = roles('to it them which be by and');
const PARTICIPLE = /(?:ed|given|taken|stolen|drawn|lent|sent|kept|made|put|bound|built)$/;
/** Verbs that say where electrons are, and not what they do. */
const STATIC = /^(?:allow|let|help|enabl|caus|show|involv|sit|locat|includ|delocali|stabili|count)/;

/** "Bond" is a verb in "it bonds" and "can bond with", and a noun in "the new bond" and "bonding pair". */
function isNoun(words: Word[], at: number): boolean {
  const [last, { role, text }, next] = [words[at - 1], words[at], words[at + 1]];
  if (role === 'be' || role === 'have') return false;
  const isAfterArticle = (last?.role === 'the' && last.text !== 'both') || last?.role === 'its';
  if (!text.startsWith('bond')) {
    if (isAfterArticle) return next?.role !== 'of' && next?.role !== 'from';
    return (
      /^(?:hand|turn|place|form)$/.test(text) && (last?.role === 'of' || (last?.role === 'other' && text !== 'form'))
    );
  }
  if (isAfterArticle || next?.role === 'electrons' || last?.role === 'other' || last?.role === 'bond') return true;
  return next?.role !== 'to' && next?.role !== 'with' && (!BEFORE_VERB.has(last?.role) || last.text === 'that');
}

/** Whether a word outside the lexicon stands as in "N bestows its pair" or "the pair hops onto B". */
function isUnknownVerb(words: Word[], at: number): boolean {
  const [last, { role, text }, next] = [words[at - 1], words[at], words[at + 1]];
  if (role !== 'other' || !/[^s]s$|ed$|ing$/.test(text) || STATIC.test(text)) return false;
  const subject = last?.role === 'be' ? words[at - 2] : last;
  if (subject?.role === 'electrons') return PATHS.has(next?.role) || next?.role === 'the' || next?.role === 'it';
  if (PARTIES.has(last?.role) && !last.isPossessive && text.endsWith('s'))
    return PARTIES.has(next?.role) || DETERMINERS.has(next?.role) || next?.role === 'electrons';
  return DETERMINERS.has(next?.role) && words[at + 2]?.role === 'electrons';
}

/** Takes in the "is" or "gets" before it. */
function addVerb(phrases: Phrase[], { role, text }: Word, next: Word | undefined, isDenied: boolean): void {
  const last = phrases.at(-1);
  const helper =
    last?.kind === 'verb' && (last.role === 'be' || last.role === 'have' || /^g[eo]t/.test(last.text))
      ? last
      : undefined;
  if (helper) phrases.pop();
  const isPassive =
    PARTICIPLE.test(text) && (helper ? helper.role !== 'have' : PATHS.has(next?.role) && next?.role !== 'with');
  phrases.push({
    kind: 'verb',
    role: isVerb(role) ? role : 'unknown',
    text,
    isPassive,
    isDenied: isDenied || helper?.isDenied,
  });
}

/** Whether a word goes on with the noun phrase before it. */
function continues(head: Mention, last: Word, { role }: Word): boolean {
  if (role === 'it' || role === 'them' || last.role === 'it' || last.role === 'them') return false;
  if (DETERMINERS.has(role)) return DETERMINERS.has(last.role) || last.isPossessive === true;
  // "…gives electrons acid takes them" runs two clauses together.
  return head.kind !== 'electrons' || !PARTIES.has(role);
}

function chunked(words: Word[]): Phrase[] {
  const phrases: Phrase[] = [];
  let isDenied = false;
  words.forEach((word, at) => {
    const { role, text } = word;
    const last = phrases.at(-1);
    if (role === 'not') isDenied = true;
    else if (LINKS.has(role)) {
      phrases.push({ kind: 'link', role });
      isDenied &&= role === 'to' || role === 'by';
    } else if (isVerb(role) ? !isNoun(words, at) : isUnknownVerb(words, at)) {
      addVerb(phrases, word, words[at + 1], isDenied);
      isDenied = false;
    } else if (isMention(last) && !isDenied && continues(last, words[at - 1], word)) {
      if (!DETERMINERS.has(role)) phrases[phrases.length - 1] = extended(last, word);
    } else {
      const isAdverb = text.endsWith('ly') || (isVerb(words[at + 1]?.role) && last && !OPENS_CLAUSE.has(linkOf(last)));
      if (role === 'other' && isAdverb) return;
      const isOpener = DETERMINERS.has(role) || role === 'it' || role === 'them';
      phrases.push({ ...(isOpener ? opened(word) : extended({ kind: 'thing' }, word)), isDenied });
      isDenied = false;
    }
  });
  return phrases;
}

/** Makes one mention of "X of Y", and of a name with its label. */
function attached(phrases: Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (let at = 0; at < phrases.length; at++) {
    const [head, link, next, end] = [joined.at(-1), linkOf(phrases[at]), phrases[at + 1], phrases[at + 2]];
    const isEnclosed =
      link === 'bracket' ? linkOf(end) === 'closing' : link === 'comma' && (!end || linkOf(end) === 'comma');
    const isOwned = link === 'of' || (link === 'from' && next?.kind === 'bond');
    const merged =
      isMention(head) && isMention(next) && (isOwned ? owned(head, next) : isEnclosed && apposed(head, next));
    if (merged) {
      joined[joined.length - 1] = merged;
      at += isOwned ? 1 : 2;
    } else joined.push(phrases[at]);
  }
  return joined;
}

/** "A and B give and take, respectively" is read twice: with the first of each pair, and with the second. */
function respectively(phrases: Phrase[]): Phrase[] {
  const joinsPair = (at: number): boolean => {
    const [first, link, second] = [phrases[at - 1], linkOf(phrases[at]), phrases[at + 1]];
    const areAlike = isMention(first) ? isMention(second) : first?.kind === 'verb' && second?.kind === 'verb';
    return (link === 'and' || link === 'or') && areAlike;
  };
  const without = (step: number): Phrase[] => phrases.filter((_, at) => !joinsPair(at) && !joinsPair(at + step));
  return [...without(-1), { kind: 'link', role: 'or' }, ...without(1)];
}

/** A sentence as noun phrases, verbs and the words that link them. */
export function phrasesOf(words: Word[]): Phrase[] {
  const plain = words.filter(({ text }) => text !== 'respectively');
  const phrases = attached(chunked(plain));
  return plain.length < words.length ? respectively(phrases) : phrases;
}
