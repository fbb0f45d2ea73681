import type { Role } from './lexicon';
import { isLabel, isParticle, isParty, isPronoun, type Mention, type Verb } from './mentions';
import { isMention, linkOf, type Phrase } from './phrases';
import type { References } from './references';

/** A verb with who does it to what. A passive is turned round, and pronouns are replaced by what they stand for. */
export interface Clause {
  verb: Verb;
  doer?: Mention;
  objects: Mention[];
  to?: Mention;
  from?: Mention;
  with?: Mention;
  /** The doer might as well be the other party. */
  isGuess?: boolean;
  /** How firmly it is cut off from the clause before: the sum of the `GAPS` between them. */
  gap: number;
}

export const GAPS = { comma: 1, and: 2, or: 4 };
const PREPOSITIONS = new Set<Role | undefined>(['to', 'from', 'by', 'with', 'of', 'aside']);
const BE: Verb = { kind: 'verb', role: 'be', text: 'is' };
/** How many phrases an opening such as "By giving its pair," may take before its subject. */
const OPENING = 8;

export const isExchange = ({ role }: Verb): boolean => role === 'give' || role === 'take' || role === 'use';
const asMention = (phrase?: Phrase): Mention | undefined => (isMention(phrase) ? phrase : undefined);

/** One pass from left to right, which looks only a few phrases either way. */
class Parser {
  readonly clauses: Clause[] = [];
  /** The subject of the last verb, which the next shares unless another is `waiting`. */
  private subject?: Mention;
  private waiting?: Mention;
  /** What a "which" stands for, and the subject that its clause interrupts. */
  private antecedent?: Mention;
  private interrupted?: Mention;
  /** The last mention, the last party to get a label, and the place of the last object. */
  private last?: Mention;
  private lastLabelled?: Mention;
  private objectAt = -1;
  private gap = 0;

  constructor(
    private readonly phrases: Phrase[],
    private readonly references: References,
  ) {
    phrases.forEach((phrase, at) => {
      if (phrase.kind === 'verb') this.readVerb(phrase, at);
      else if (phrase.kind === 'link') this.readLink(phrase.role, at);
      else this.readMention(phrase, at);
    });
  }

  private add(clause: Omit<Clause, 'gap'>): void {
    this.clauses.push({ ...clause, gap: this.gap });
    this.gap = 0;
  }

  private readLink(role: Role, at: number): void {
    if (role === 'comma' || role === 'and' || role === 'or') this.gap += GAPS[role];
    if (role === 'so' || role === 'or') this.interrupted = undefined;
    if (role !== 'which') return;
    const isRelative = isMention(this.phrases[at - 1]) || isMention(this.phrases[at - 2]);
    this.antecedent = isRelative ? (this.waiting ?? this.last) : undefined;
    if (isRelative) this.interrupted = this.waiting ?? this.subject;
    this.waiting = undefined;
  }

  private subjectOf(verb: Verb, at: number): { subject?: Mention; isGuess?: boolean } {
    const { waiting, interrupted, references, phrases } = this;
    const [link, earlier, previous] = [linkOf(phrases[at - 1]), phrases[at - 2], this.clauses.at(-1)];
    if (waiting) {
      // In "BF3 is the acid because it…", no other party has come between.
      const isPlain = waiting.isReflexive || (previous?.verb.role === 'be' && this.gap < GAPS.and);
      const refers = isPronoun(waiting) || waiting.owner?.kind === 'it';
      return { subject: references.subject(waiting, verb), isGuess: refers && !isPlain && references.isOpen };
    }
    if (link === 'which' && this.antecedent) return { subject: this.antecedent };
    // "Room for NH3 to donate".
    if (link === 'to' && earlier?.kind === 'party' && linkOf(phrases[at - 3]) === 'aside') return { subject: earlier };
    // "The pair given by N".
    const isReduced = verb.isPassive || (verb.text.endsWith('ing') && this.last?.kind === 'electrons');
    if (previous && !interrupted && isReduced && isMention(phrases[at - 1])) {
      this.interrupted = this.subject;
      return { subject: this.last };
    }
    if (interrupted && link !== 'to' && link !== 'by' && (link !== 'and' || linkOf(earlier) === 'comma')) {
      this.interrupted = undefined;
      return { subject: interrupted };
    }
    const isGuess =
      previous?.isGuess ||
      (isMention(phrases[at - 1]) && PREPOSITIONS.has(linkOf(earlier))) ||
      (interrupted !== undefined && interrupted !== this.subject);
    return { subject: this.subjectAhead(verb, at) ?? this.subject ?? references.party, isGuess };
  }

  private subjectAhead({ text }: Verb, at: number): Mention | undefined {
    const isOpening = at <= 1 || (linkOf(this.phrases[at - 1]) === 'aside' && linkOf(this.phrases[at - 2]) === 'and');
    if (!isOpening || !text.endsWith('ing')) return undefined;
    const ahead = this.phrases.slice(at, at + OPENING);
    const leads = (index: number): boolean => linkOf(ahead[index - 1]) === 'comma' || isMention(ahead[index - 1]);
    return ahead.find((phrase, index): phrase is Mention => phrase.kind === 'party' && leads(index));
  }

  /** "No pair to give", "does not want to give", "does not give or take". */
  private sharesDenial(at: number): boolean | undefined {
    const [link, earlier] = [linkOf(this.phrases[at - 1]), this.phrases[at - 2]];
    if (earlier?.kind !== 'verb') return link === 'to' && asMention(earlier)?.isDenied;
    const isJoined = link !== 'comma' && link !== 'so' && earlier.role !== 'have' && earlier.role !== 'be';
    return (link === 'to' || isJoined) && this.clauses.at(-1)?.verb.isDenied;
  }

  private readVerb(verb: Verb, at: number): void {
    const [link, earlier, previous] = [linkOf(this.phrases[at - 1]), this.phrases[at - 2], this.clauses.at(-1)];
    const { subject, isGuess } = this.subjectOf(verb, at);
    if (verb.role === 'ditto') {
      if (previous)
        this.add({ verb: { ...previous.verb, isDenied: false }, doer: subject, objects: [...previous.objects] });
      return;
    }
    const isDenied = verb.isDenied || this.waiting?.isDenied || this.sharesDenial(at);
    // "A pair to give", "the pair that it gives".
    const fronted = link === 'to' && isMention(earlier) ? this.last : this.waiting && this.antecedent;
    const hasObject = (asMention(this.phrases[at + 1])?.kind ?? 'thing') !== 'thing';

    let [doer, objects]: [Mention | undefined, (Mention | undefined)[]] = [subject, []];
    if (verb.isPassive) [doer, objects] = [undefined, [link === 'to' && isParticle(fronted) ? fronted : subject]];
    else if (isParticle(fronted) && isExchange(verb) && !hasObject) objects = [fronted];
    else if (link === 'to' && fronted?.kind === 'electrons' && previous?.verb.role === 'have') doer = fronted;
    this.add({
      verb: { ...verb, isDenied },
      doer,
      objects: objects.filter(isMention),
      isGuess: isGuess && !verb.isPassive,
    });

    if (subject?.kind === 'party' || (subject?.kind === 'proton' && !verb.isPassive)) this.references.party = subject;
    this.subject = subject;
    this.waiting = this.antecedent = undefined;
  }

  private readMention(mention: Mention, at: number): void {
    const { phrases } = this;
    const [before, link, next] = [phrases[at - 1], linkOf(phrases[at - 1]), phrases[at + 1]];
    const clause = this.clauses.at(-1);
    const isBeforeVerb = next?.kind === 'verb';
    const isAfterVerb = before?.kind === 'verb' || (link === 'of' && phrases[at - 2]?.kind === 'verb');
    this.last = mention;

    if (link === 'as' && isLabel(mention) && !isBeforeVerb) this.addLabel(this.labelled(), mention);
    else if (clause?.verb.role === 'be' && isAfterVerb) this.readComplement(clause, mention);
    // "The base gives the acid takes".
    else if (clause && isAfterVerb && isExchange(clause.verb) && mention.kind === 'party' && isBeforeVerb)
      this.waiting = mention;
    else if (clause && (isAfterVerb || this.isFurtherObject(clause, mention, at))) this.readObject(clause, mention, at);
    else if (PREPOSITIONS.has(link) || this.isSecondOfTwo(mention, at)) this.readAfterPreposition(mention, at);
    else if (isLabel(mention) && this.standsAlone(mention, at)) this.readLoneLabel(mention, at);
    else this.readSubject(mention, at);
    if (this.waiting === mention && mention.kind === 'party' && mention.species) this.references.party = mention;
    this.references.note(this.last ?? mention);
  }

  private readSubject(mention: Mention, at: number): void {
    const { waiting } = this;
    const [earlier, link] = [this.phrases[at - 2], linkOf(this.phrases[at - 1])];
    // "NH3 and BF3 share a pair" names neither as the giver.
    const isJoint = link === 'and' && earlier === waiting && waiting?.kind === 'party' && mention.kind === 'party';
    const opensClause = link === 'and' || link === 'or' || link === 'so';
    if (isJoint) this.waiting = { kind: 'party' };
    else if (!waiting || mention.kind !== 'thing' || opensClause) this.waiting = mention;
  }

  /** In "to BF3 (the acceptor)" it is that party's, and in "…and a base when" it is the last label's. */
  private readLoneLabel(label: Mention, at: number): void {
    const [earlier, link] = [this.phrases[at - 2], linkOf(this.phrases[at - 1])];
    const beside = link === 'bracket' && label.deed && earlier?.kind === 'party' ? earlier : undefined;
    const other = this.waiting ? undefined : link === 'and' ? this.lastLabelled : beside;
    this.addLabel(other ?? this.labelled(), label);
  }

  /** The B of "between N and B" is no subject. */
  private isSecondOfTwo(mention: Mention, at: number): boolean {
    const [preposition, , link, , next] = [-3, -2, -1, 0, 1].map((step) => this.phrases[at + step]);
    if (linkOf(link) !== 'and' || !PREPOSITIONS.has(linkOf(preposition)) || next?.kind === 'verb' || isMention(next))
      return false;
    return isLabel(mention) ? linkOf(preposition) === 'aside' : linkOf(next) !== 'comma' && linkOf(next) !== 'which';
  }

  /** "…and BF3 the acid", "gives a pair (base)". */
  private standsAlone({ deed, isDenied }: Mention, at: number): boolean {
    if (isDenied && linkOf(this.phrases[at + 1]) === 'comma') return true;
    const [next, after] = this.phrases.slice(at + 1, at + 3);
    const leadsOn =
      next?.kind === 'verb' ||
      linkOf(next) === 'and' ||
      linkOf(next) === 'which' ||
      (after?.kind === 'verb' && linkOf(this.phrases[at - 1]) !== 'bracket');
    return !leadsOn && (deed ?? this.subject ?? this.waiting) !== undefined;
  }

  private labelled(): Mention | undefined {
    return this.waiting ? this.references.subject(this.waiting, BE) : (this.subject ?? this.references.party);
  }

  /** To be an electron donor is to give electrons. */
  private addLabel(doer: Mention | undefined, name: Mention, { isDenied = name.isDenied, isGuess = false } = {}): void {
    const objects = [name.deed ? this.references.object(name.deed.of) : name];
    this.add({ verb: { ...BE, role: name.deed?.role ?? 'be', isDenied }, doer, objects, isGuess });
    if (name.deed) this.references.note(objects[0]);
    if (isLabel(name)) this.lastLabelled = doer;
  }

  private readComplement({ doer, verb, gap, isGuess }: Clause, mention: Mention): void {
    this.clauses.pop();
    this.gap = gap;
    // "The acid is BF3" says the same as "BF3 is the acid".
    const [named, name] =
      doer && isLabel(doer) && (mention.species || (doer.deed && mention.called)) ? [mention, doer] : [doer, mention];
    const isDenied = verb.isDenied || mention.isDenied;
    this.addLabel(named, name, { isDenied, isGuess });
    this.subject = named && name.isNucleophile && !isDenied ? { ...named, isNucleophile: true } : named;
    if (isParty(this.subject)) this.references.party = this.subject;
    if (!isParticle(mention)) this.last = this.subject;
  }

  /** "Gives boron a pair", "gives a proton and a pair", "gives a pair, not a proton". */
  private isFurtherObject({ verb, objects }: Clause, mention: Mention, at: number): boolean {
    const [before, link, next] = [this.phrases[at - 1], linkOf(this.phrases[at - 1]), this.phrases[at + 1]];
    if (this.waiting || verb.role === 'be' || next?.kind === 'verb') return false;
    if (isMention(before))
      return this.objectAt === at - 1 && (isParticle(mention) || (isPronoun(mention) && !isParticle(before)));
    const isCutOff = this.gap > GAPS.or || this.gap === GAPS.comma + GAPS.and;
    if (objects.length === 0 || isCutOff || linkOf(next) === 'from' || linkOf(next) === 'which') return false;
    const isListed = link === 'and' || link === 'or' || (link === 'comma' && mention.isDenied === true);
    return isListed && isParticle(mention) && linkOf(this.phrases[at - 3]) !== 'aside';
  }

  private readObject(clause: Clause, mention: Mention, at: number): void {
    const { verb, doer, objects } = clause;
    this.objectAt = at;
    const isRecipient =
      verb.role === 'give' &&
      isParticle(asMention(this.phrases[at + 1])) &&
      mention.kind !== 'electrons' &&
      this.phrases[at + 2]?.kind !== 'verb';
    if (isRecipient) {
      clause.to = this.references.partner(mention, doer);
      return;
    }
    let object = verb.role === 'attack' || verb.role === 'bond' ? mention : this.references.object(mention);
    if (verb.role === 'have' && object.kind === 'electrons') {
      const owner = isParty(object.owner) ? object.owner : doer;
      object = { ...object, owner, isDenied: object.isDenied || verb.isDenied };
    }
    objects.push(object);
    this.last = object;
  }

  private readAfterPreposition(mention: Mention, at: number): void {
    const { phrases, waiting } = this;
    const [link, next, clause] = [linkOf(phrases[at - 1]), phrases[at + 1], this.clauses.at(-1)];
    // "…with the nitrogen giving its pair".
    if (link === 'with' && next?.kind === 'verb' && next.text.endsWith('ing')) this.waiting = mention;
    else if (waiting?.kind === 'electrons' && link === 'from') this.waiting = { ...waiting, owner: mention };
    else if (waiting?.kind === 'electrons' && waiting.owner && link === 'to' && next?.kind !== 'verb') {
      // "A pair from N to B" needs no verb.
      this.add({ verb: { ...BE, role: 'move' }, doer: waiting, objects: [], to: mention });
      this.waiting = undefined;
    } else if (clause && !waiting && link === 'by' && (!clause.doer || /(?:ion|ance|attack)$/.test(clause.verb.text))) {
      if (clause.doer?.kind === 'electrons') clause.objects.push(clause.doer);
      clause.doer = this.references.partner(mention, undefined);
    } else if (clause && !waiting && this.gap < GAPS.and && (link === 'to' || link === 'from' || link === 'with')) {
      // In "bonds to the H from the acid", it is the H that is from there.
      if (link !== 'from' || phrases[at - 2]?.kind !== 'proton' || isExchange(clause.verb))
        clause[link] ??= this.references.partner(mention, clause.doer);
    }
    if ((link === 'by' || link === 'of') && next?.kind === 'verb' && next.text.endsWith('ing')) this.waiting = mention;
  }
}

/** "Gives or takes a pair" and "one gives a pair and the other takes" leave an object unsaid. */
function withUnsaidObjects(clauses: Clause[], latest: Mention | undefined): Clause[] {
  let earlier: Mention | undefined;
  return clauses.map((clause, at) => {
    const { verb, doer, objects } = clause;
    const next = clauses[at + 1];
    const isBare = verb.isPassive
      ? verb.role !== 'take' && objects.every((object) => object.kind === 'party' || object.kind === 'it')
      : objects.length === 0 && verb.role !== 'use';
    const later = next && isExchange(next.verb) ? next.objects.find(isParticle) : undefined;
    const unsaid = (next?.doer === doer ? (later ?? earlier) : (earlier ?? later)) ?? latest;
    earlier = objects.findLast(isParticle) ?? (doer?.kind === 'electrons' ? doer : earlier);
    if (!unsaid || !isBare || !isExchange(verb) || doer?.kind === 'electrons') return clause;
    return { ...clause, objects: [{ ...unsaid, count: undefined, isDenied: false }] };
  });
}

export function parseClauses(phrases: Phrase[], references: References): Clause[] {
  references.nextSentence();
  return withUnsaidObjects(new Parser(phrases, references).clauses, references.particle);
}
