import type { Span } from '../../../text';
import { castOf } from './cast';
import { Judge, type Claim } from './claims';
import { parseClauses, type Clause } from './clauses';
import { electronsIn } from './flows';
import { wordOf, type Role, type Word } from './lexicon';
import { phrasesOf } from './phrases';
import { isPile } from './piles';
import { References } from './references';
import { sentencesOf } from './sentences';

/** Each claim that an answer makes, with the first sentence that makes it. */
export type Claims = ReadonlyMap<Claim, Span>;

/** An answer in English has at least this share of its words in the lexicon, if it is more than a few. */
const FAMILIAR = 0.2;
const FEW_WORDS = 4;

const has = (words: Word[], ...roles: Role[]): boolean => words.some(({ role }) => roles.includes(role));
const isPolar = (words: Word[]): boolean => has(words, 'rich', 'poor', 'density');
const isState = ({ verb }: Clause): boolean => verb.role === 'have' || verb.role === 'be';

function isUnfamiliar(words: Word[]): boolean {
  const plain = words.filter(({ role, text }) => role !== 'species' && /^\p{L}{2}/u.test(text));
  return plain.length > FEW_WORDS && plain.filter(({ role }) => role !== 'other').length < FAMILIAR * plain.length;
}

/** Why a sentence is not worth parsing: it is no sentence, or says what arrows mean and nothing of this reaction. */
function setAside(words: Word[]): Claim | undefined {
  if (isPile(words)) return 'pile';
  return has(words, 'arrow') && !has(words, 'species', 'proton', 'give', 'take', 'attack') ? 'arrows' : undefined;
}

/** The charges may be set out in one sentence, and attract in the next. */
function claimOfCharges(words: Word[], earlier: Word[], clauses: Clause[]): Claim | undefined {
  if (clauses.some((clause) => clause.verb.isDenied && !isState(clause))) return undefined;
  if ((isPolar(words) || isPolar(earlier)) && has(words, 'attract', 'pull', 'attack', 'grab')) return 'polarity';
  return isPolar(words) && has(words, 'give', 'take', 'bond', 'move') ? 'hint' : undefined;
}

/** What is left to say of electrons where no clause has them act. */
function claimOfElectrons(words: Word[], clauses: Clause[]): Claim | undefined {
  if (!has(words, 'electrons')) return undefined;
  const namesDeed = words.some(
    ({ role }, at) => role === 'electrons' && has(words.slice(at + 1, at + 2), 'donor', 'acceptor'),
  );
  if (namesDeed && !has(words, 'not')) return 'action';
  const acts = has(words, 'give', 'take', 'grab', 'move', 'bond', 'use', 'attract');
  if (clauses.some((clause) => isState(clause) && electronsIn([clause.doer, ...clause.objects])))
    return acts ? 'beside' : 'named';
  return acts || has(words, 'to', 'from') || (clauses.length === 0 && has(words, 'species')) ? 'hint' : 'named';
}

/** An attack is by electrons where they, or a nucleophile, were named just before. */
function explainsAttack(words: Word[], earlier: Word[]): boolean {
  const isTerm = ({ role, text }: Word): boolean =>
    role === 'nucleophile' || role === 'electrons' || text.startsWith('electroph');
  return !has(words, 'not') && (words.some(isTerm) || earlier.some(isTerm));
}

/** Reads the answers to one question in the terms of the Lewis rubric. */
export function claimReader(question: string): (answer: string) => Claims {
  const cast = castOf(question);
  const given = sentencesOf(question)
    .filter(({ end }) => question[end - 1] !== '?')
    .flatMap(({ words }) => parseClauses(phrasesOf(words), new References({})));

  return (answer) => {
    const sentences = sentencesOf(answer);
    const whole = sentences.flatMap(({ words }) => [...words, wordOf(',')]);
    const reason = isPile(whole) ? 'pile' : isUnfamiliar(whole) ? 'unread' : undefined;
    if (reason) return new Map([[reason, { start: 0, end: answer.length }]]);

    const references = new References(cast);
    const asides = sentences.map(({ words }) => setAside(words));
    const parsed = sentences.map(({ words }, at) => (asides[at] ? [] : parseClauses(phrasesOf(words), references)));
    const judge = new Judge(cast, [...given, ...parsed.flat()]);
    const found = new Map<Claim, Span>();
    sentences.forEach(({ start, end, words }, at) => {
      const [earlier, clauses] = [sentences[at - 1]?.words ?? [], parsed[at]];
      const claims = new Set(
        asides[at]
          ? [asides[at]]
          : [...judge.claimsOf(clauses), claimOfCharges(words, earlier, clauses), claimOfElectrons(words, clauses)],
      );
      if (has(words, 'suspect') && !has(words, 'not')) claims.add('suspect');
      if (claims.has('bare attack') && explainsAttack(words, earlier)) claims.add('action');
      for (const claim of claims) if (claim && !found.has(claim)) found.set(claim, { start, end });
    });
    return found;
  };
}
