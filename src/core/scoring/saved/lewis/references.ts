import { sideOf, type Cast } from './cast';
import { isLabel, isParticle, isPronoun, type Mention, type Verb } from './mentions';

/** What pronouns stand for, from one sentence of an answer to the next. */
export class References {
  /** The last party that was a subject. */
  party: Mention;
  /** The last electrons or proton. */
  particle: Mention | undefined;
  private electrons: Mention | undefined;
  /** For each side, the last sentence that named a compound on it. */
  private readonly named = { gives: -Infinity, takes: -Infinity };
  private sentence = 0;

  constructor(private readonly cast: Cast) {
    this.party = cast.topic ?? { kind: 'party' };
  }

  /** After a sentence on acids or bases at large, "it" is again the compound that was asked about. */
  nextSentence(): void {
    this.sentence++;
    if (!this.party.species) this.party = this.cast.topic ?? this.party;
  }

  note(mention: Mention): void {
    if (isParticle(mention)) this.particle = mention;
    if (mention.kind === 'electrons') this.electrons = mention;
    const side = mention.species && (sideOf(mention, this.cast) ?? mention.called);
    if (side) this.named[side] = this.sentence;
  }

  /** Whether "it" might as well be the other party. */
  get isOpen(): boolean {
    const { topic } = this.cast;
    const isOffTopic =
      topic !== undefined && this.party !== topic && this.party.species?.basicity !== topic.species?.basicity;
    return (
      (isOffTopic && sideOf(this.party, this.cast) !== topic.given) ||
      Math.min(this.named.gives, this.named.takes) >= this.sentence - 1
    );
  }

  /** An "it" or "them" that is given or taken is the last electrons or proton. One proton is never "them". */
  object(mention: Mention): Mention {
    if (!isPronoun(mention) || !this.particle) return mention;
    const isSingular = this.particle.kind === 'proton' && !this.particle.name?.endsWith('s');
    const meant = (mention.kind === 'them' && !mention.isPart && isSingular && this.electrons) || this.particle;
    return { ...meant, count: mention.isPart ? undefined : meant.count, isDenied: mention.isDenied };
  }

  /** An "it" after "to", "from" or "by" is a party, and not the one that does the deed. */
  partner(mention: Mention, doer: Mention | undefined): Mention {
    if (mention.kind !== 'it') return mention;
    return (doer === this.party ? (doer && isLabel(doer) ? this.cast.topic : undefined) : this.party) ?? mention;
  }

  subject(mention: Mention, { role, text, isPassive }: Verb): Mention {
    if (mention.owner?.kind === 'it') return { ...mention, owner: this.party };
    if (!isPronoun(mention)) return mention;
    const isMoved = isPassive ? role !== 'attack' && role !== 'attract' : role === 'move' || role === 'keep';
    // In "so they react" and "they attract", it is the two compounds that do.
    const isMutual = /^(?:react|combin|join|interact|bonded)/.test(text) || (this.isOpen && !mention.isPart);
    const isPlural = mention.kind === 'them' && !isMutual && !['be', 'give', 'take'].includes(role);
    if ((isMoved || isPlural) && this.particle) return this.object(mention);
    return mention.kind === 'it' || isLabel(this.party) ? this.party : { kind: 'thing' };
  }
}
