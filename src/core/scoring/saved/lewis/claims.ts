import { sideOf, type Cast } from './cast';
import { isExchange, type Clause } from './clauses';
import { electronsIn, flowOf, isSame, labelIn, labelsOf, type Flow } from './flows';
import { isLabel, type Mention } from './mentions';
import { EMPTY, HALIDE, opposite, UNKNOWN, type Side, type Species } from './species';

/** What a clause or a sentence amounts to under the rubric. */
export type Claim =
  | 'right way' // electrons pass between the right parties
  | 'polarity' // partial charges drive the step
  | 'action' // electrons do something, with no party to check
  | 'strangers' // electrons pass between compounds whose parts are not known
  | 'backwards'
  | 'misstatement' // a wrong label, a proton that goes the wrong way, a denial of what happens
  | 'ambiguous' // wrong on one reading, and not on another
  | 'suspect' // ionic bonds, redox, single electrons
  | 'hint' // electrons may be doing something
  | 'bare attack' // by something that is not called a nucleophile
  | 'beside' // something has electrons, and acts
  | 'denial'
  | 'pile'
  | 'arrows'
  | 'named'
  | 'unread'; // it is not in English, or not about chemistry

type SideIn = (mention?: Mention) => Side | undefined;

const isAtom = (mention?: Mention): boolean =>
  mention?.species === HALIDE || (mention?.species?.atom !== undefined && mention.species.basicity === undefined);
const isCompound = (mention?: Mention): boolean => mention?.species !== undefined && !isAtom(mention);
/** Names for one family of compounds are taken to mean the same one. */
function keyOf(mention?: Mention): Species | string | undefined {
  if (!mention || mention.kind === 'proton') return undefined;
  return mention.species && mention.species !== UNKNOWN ? mention.species : mention.name;
}

/** Holds each clause of an answer against the question, chemistry, and what the answer itself calls each compound. */
export class Judge {
  /** What each compound is called. It has no side where it is called both. */
  private readonly called = new Map<Species | string | undefined, Side | undefined>();

  /** `clauses` are all that may give out parts: the question's and the answer's. */
  constructor(
    private readonly cast: Cast,
    clauses: Clause[],
  ) {
    for (const clause of clauses.filter(({ isGuess }) => !isGuess)) {
      for (const mention of [clause.doer, ...clause.objects, clause.to, clause.from, clause.with]) {
        const key = keyOf(mention);
        const side = mention?.called ?? (mention === clause.doer ? labelIn(clause)?.side : undefined);
        if (!key || !side || isAtom(mention) || key === cast.topic?.species) continue;
        this.called.set(key, this.called.has(key) && this.called.get(key) !== side ? undefined : side);
      }
    }
  }

  /** A word outside the table is a party once it has been called an acid or a base. */
  private withParties(clause: Clause): Clause {
    const party = <M extends Mention | undefined>(mention: M): M =>
      mention?.kind === 'thing' && this.called.has(mention.name)
        ? { ...mention, kind: 'party', species: UNKNOWN }
        : mention;
    const { doer, objects, to, from } = clause;
    return {
      ...clause,
      doer: party(doer),
      objects: objects.map(party),
      to: party(to),
      from: party(from),
      with: party(clause.with),
    };
  }

  claimsOf(sentence: Clause[]): Claim[] {
    const clauses = sentence.map((clause) => this.withParties(clause));
    const labels = labelsOf(clauses);
    return clauses.flatMap((clause) => {
      const label = labels.get(clause);
      const sideIn: SideIn = (mention) =>
        label && mention && isSame(mention, label.of) ? label.side : this.sideOf(mention);
      const flow = flowOf(clause);
      const claims = flow ? [this.judgeFlow(clause, flow, sideIn)] : [];
      if (!clause.isGuess && this.isMisstated(clause, sideIn)) claims.push('misstatement');
      if (clause.verb.role === 'want' && !clause.verb.isDenied && electronsIn(clause.objects)) claims.push('hint');
      return claims;
    });
  }

  private sideOf(mention: Mention | undefined): Side | undefined {
    if (!mention) return undefined;
    const { called, species, deed, polar, owner } = mention;
    const byDeed = deed?.of.kind === 'electrons' ? (deed.role === 'give' ? 'gives' : 'takes') : undefined;
    return (
      called ??
      byDeed ??
      sideOf(mention, this.cast) ??
      (species ? this.called.get(keyOf(mention)) : (owner?.called ?? polar))
    );
  }

  private judgeFlow(clause: Clause, flow: Flow, sideIn: SideIn): Claim {
    const { verb, doer, isGuess } = clause;
    const { giver, taker, electrons } = flow;
    const isRight = sideIn(giver) === 'gives' || sideIn(taker) === 'takes';
    const isWrong = sideIn(giver) === 'takes' || sideIn(taker) === 'gives';
    const isDoerRight = doer?.kind === 'party' && sideIn(doer) === (doer === giver ? 'gives' : 'takes');

    if (verb.isDenied || electrons?.isDenied)
      return isDoerRight && electrons && isExchange(verb) && !verb.isPassive && !isWrong && !isGuess
        ? 'misstatement'
        : 'denial';
    if (electrons?.count === 'many') return 'beside';
    if (verb.role === 'unknown') return isWrong && !isRight && taker ? 'backwards' : 'hint';
    if (this.isWithinMolecule(clause, flow, sideIn)) return 'action';
    if (isWrong) {
      // "The H loses its electrons" may be of the bond that breaks.
      const mayBeBondPair =
        electrons &&
        giver?.kind === 'proton' &&
        this.cast.acid?.atom &&
        !sideIn(taker) &&
        !/^(?:don|shar|is)/.test(verb.text);
      return isGuess || isDoerRight || mayBeBondPair ? 'ambiguous' : 'backwards';
    }
    if (!electrons) return giver?.isNucleophile || giver?.polar || taker?.polar ? 'right way' : 'bare attack';
    if (electrons.count === 'one') return 'suspect';
    if (isRight) return 'right way';
    // That one of its atoms can give does not make a compound an acid.
    if (
      this.cast.topic?.given === 'takes' &&
      verb.role === 'give' &&
      !taker &&
      (isAtom(giver) || isAtom(electrons.owner))
    )
      return 'hint';
    return [giver, taker].some((party) => isCompound(party) && party?.species !== this.cast.topic?.species)
      ? 'strangers'
      : 'action';
  }

  /** Electrons are also drawn along bonds, and a broken bond's pair goes to the rest of the acid. Neither is backwards. */
  private isWithinMolecule(
    { verb: { role }, from }: Clause,
    { giver, taker, electrons }: Flow,
    sideIn: SideIn,
  ): boolean {
    if (!electrons) return false;
    if (giver?.species === EMPTY) return taker?.species === HALIDE && this.cast.base !== HALIDE && role !== 'give';
    if (role === 'keep' || role === 'pull' || role === 'attract') return true;
    const isLeaving =
      isAtom(taker) && !sideIn(taker) && (taker?.species === HALIDE || taker?.species?.atom === this.cast.acid?.atom);
    const isShift = role === 'move' && isAtom(taker) && !sideIn(giver) && giver?.kind !== 'proton';
    return isLeaving || isShift || electrons.isOfBond === true || from?.kind === 'bond';
  }

  private isMisstated({ verb, doer, objects, to, from }: Clause, sideIn: SideIn): boolean {
    if (verb.isDenied) return false;
    const contradicts = (mention: Mention | undefined, said: Mention | undefined): boolean => {
      const side = said?.called ?? said?.polar;
      return side !== undefined && sideOf(mention, this.cast) === opposite(side);
    };
    if ([doer, ...objects, to, from].some((mention) => contradicts(mention, mention))) return true;
    const [object] = objects;
    if (!object || object.isDenied || !doer) return false;
    if (verb.role === 'be') return doer.species !== undefined && !object.species && contradicts(doer, object);
    if (verb.role === 'have')
      return verb.text === 'has' && object.owner?.species === EMPTY && object.isPair === true && !object.count;
    if (object.kind !== 'proton' || !(isCompound(doer) || isLabel(doer) || doer.given)) return false;
    if (verb.role === 'give') return sideIn(doer) === 'gives' || doer.species === EMPTY;
    return (verb.role === 'take' || verb.role === 'grab') && sideIn(doer) === 'takes';
  }
}
