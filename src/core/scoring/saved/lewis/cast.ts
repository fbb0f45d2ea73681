import { greatest, least } from 'd3-array';
import type { Word } from './lexicon';
import type { Mention } from './mentions';
import { wordsOf } from './sentences';
import { AMINE, EMPTY, HALIDE, HYDRIDE, UNKNOWN, type Side, type Species } from './species';

/** The parts that a question gives out. */
export interface Cast {
  base?: Species;
  acid?: Species;
  /** The compound of "Why is X an acid?", which is what a bare "it" means. It has no side where it can be either. */
  topic?: Mention;
}

const PRODUCTS = /[→⟶⇌⇄↔]|<?[-=]+>|\b(?:to (?:give|form|make|produce|yield)|giving|forming|producing)\b/;
const ASKS_ROLE =
  /(?<!\b(?:with|to|by|from|when|if|of|not|between|how|why))\san? (?:\S+ ){0,2}?(acid|base)\b(?![-–/ ]+base)|\b(acid|bas)ic(?=[?.,]| than|$)/gi;
const ASKS_BOTH =
  /\b(?:ampho|amphi|react both)|\bacid (?:and|or) (?:as )?(?:an? )?(?:lewis )?base|\bbase (?:and|or) (?:as )?(?:an? )?(?:lewis )?acid/i;
/** Compounds that are compared, or listed together, do not react with each other. */
const COMPARES =
  /\b(?:(?:strong|weak|bett)er (?:lewis )?(?:acid|base)|than|(?:are|as) (?:both |all )?(?:lewis )?(?:acid|base)s)\b/i;
const ASKS_WHICH = /\b(?:which|identify|what is an?|define)\b/i;

const compoundsIn = (words: Word[]): Species[] =>
  words.flatMap(({ species }) => (species && (species === UNKNOWN || species.basicity !== undefined) ? species : []));

/** Of a reaction's reactants, the most basic gives and the least takes. Solvents and spectators lie between. */
export function castOf(question: string): Cast {
  if (COMPARES.test(question) && !/\breact|[→⇌+]/.test(question)) return {};
  const reactants = wordsOf(question.split(PRODUCTS)[0]);
  const compounds = compoundsIn(reactants);
  const asked = new Set(Array.from(question.matchAll(ASKS_ROLE), ([, noun, stem]) => (noun ?? stem)[0].toLowerCase()));
  const [first] = compounds;
  if (
    ASKS_BOTH.test(question) &&
    !ASKS_WHICH.test(question) &&
    (new Set(compounds).size < 2 || /both|amph/i.test(question))
  )
    return { topic: { kind: 'party', species: first } };

  const ranked = compounds.filter(({ basicity }) => basicity !== undefined);
  const [acid, base] = [least, greatest].map((pick) => pick(ranked, ({ basicity }: Species) => basicity));
  const side = asked.size === 1 && !ASKS_WHICH.test(question) ? (asked.has('a') ? 'takes' : 'gives') : undefined;
  const topic: Mention | undefined = side && { kind: 'party', species: first, given: side };
  if (acid?.basicity !== base?.basicity)
    return { acid, base, topic: first === (side === 'takes' ? acid : base) ? topic : undefined };
  if (topic) return first === UNKNOWN ? { topic } : { topic, [side === 'takes' ? 'acid' : 'base']: first };
  if (!base?.basicity) return {};
  // One reactant is known, and the other may be a bare proton.
  return base.basicity > 0 ? (reactants.some(({ text }) => text === 'h+') ? { base } : {}) : { acid };
}

/** The side that the question or chemistry gives a mention, whatever the answer calls it. */
export function sideOf(mention: Mention | undefined, cast: Cast): Side | undefined {
  if (!mention) return undefined;
  const { kind, species, owner, given } = mention;
  const { acid, base, topic } = cast;
  if (kind === 'proton') return base === HYDRIDE ? undefined : 'takes';
  if (given || !species || species === UNKNOWN) return given ?? (species ? undefined : sideOf(owner, cast));
  if (species === topic?.species && !topic.given) return undefined;
  if (species === EMPTY || species === acid) return 'takes';
  if (species.basicity === undefined || species === HALIDE) {
    // An atom of the acid keeps the pair of the broken bond, so only one that must be the base's has a side.
    if (owner?.species) return sideOf(owner, cast) === 'gives' ? 'gives' : undefined;
    return species.atom === base?.atom && species.atom !== acid?.atom && species.atom !== 'c' ? 'gives' : undefined;
  }
  if (species === base) return 'gives';
  if (species.basicity <= -3) return 'takes';
  return !base && (species === AMINE || species.basicity >= 4) && !acid?.atom ? 'gives' : undefined;
}
