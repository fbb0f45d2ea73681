import { GAPS, type Clause } from './clauses';
import { isParty, type Mention } from './mentions';
import { opposite, UNKNOWN, type Side } from './species';

/** Electrons pass from `giver` to `taker`. Any of the three may be unsaid: a nucleophile attacks with electrons. */
export interface Flow {
  giver?: Mention;
  taker?: Mention;
  electrons?: Mention;
}

/** What a clause of its own says of a party: "…so it is the acid". */
export interface Label {
  of?: Mention;
  side: Side;
}

/** How many clauses may stand between a label and its exchange. */
const REACH = 3;

export function electronsIn(mentions: (Mention | undefined)[]): Mention | undefined {
  const all = mentions.filter((mention) => mention?.kind === 'electrons');
  return all.find((mention) => !mention?.isDenied) ?? all[0];
}

export function flowOf({ verb: { role, text }, doer, objects, to, from, with: partner }: Clause): Flow | undefined {
  if (role === 'be' || role === 'have' || role === 'want') return undefined;
  const taker = [...objects, to, partner].find(isParty);
  const takes = role === 'take' || role === 'grab' || role === 'pull' || role === 'attract';
  const electrons = electronsIn(objects);
  if (doer?.kind === 'electrons') {
    // Electrons pass on no electrons, so the subject was misread.
    if (electrons) return takes ? { electrons, giver: from } : { electrons, taker };
    if (/^ma[kd]/.test(text) && objects[0]?.kind === 'thing') return undefined;
    return { electrons: doer, giver: doer.owner ?? (takes ? undefined : from), taker };
  }
  if (electrons) {
    if (takes) return { electrons, giver: from, taker: doer };
    if (role === 'attack') return { electrons, giver: doer, taker: electrons.owner };
    // "Makes a lone pair" moves none.
    if (role === 'bond') return doer && !/^(?:add|bond|bind|attach|coord)/.test(text) ? undefined : { electrons };
    const source = from ?? (electrons.owner === to ? undefined : electrons.owner);
    return { electrons, giver: role === 'move' && from ? from : isParty(doer) ? doer : source, taker };
  }

  // "Attacks with its pair", "is made from the pair", "bonds to the pair".
  const means = electronsIn([partner, ...(role === 'bond' || role === 'attract' ? [from, to] : [])]);
  if (means) return { electrons: means, giver: means.owner?.kind === 'it' ? doer : means.owner };
  if (role === 'attack') return { giver: doer, taker };
  return doer?.isNucleophile && (takes || role === 'bond' || role === 'move') ? { giver: doer } : undefined;
}

export function labelIn({ verb, doer, objects }: Clause): Label | undefined {
  const side = verb.role === 'be' && !verb.isDenied ? objects[0]?.called : undefined;
  return side && { of: doer, side };
}

/** A party with no name, such as "the one that…", is taken to be the same as another with none. */
export function isSame(a: Mention | undefined, b: Mention | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a === b ||
    (a.species
      ? a.species === b.species && (a.species !== UNKNOWN || a.name === b.name)
      : !b.species && a.kind === b.kind && a.called === b.called)
  );
}

/** Who is in a clause that passes electrons or a proton; nothing where it passes neither. */
function partiesTo(clause: Clause): (Mention | undefined)[] | undefined {
  const flow = flowOf(clause);
  if (!flow && (clause.verb.role === 'have' || !clause.objects.some(({ kind }) => kind === 'proton'))) return undefined;
  const parties = [flow?.giver, flow?.taker].filter(isParty);
  return clause.verb.isPassive ? parties : [...parties, clause.doer];
}

/** Each label goes with the exchange that it is least cut off from: "an acid if it takes, and a base if it gives". */
export function labelsOf(clauses: Clause[]): Map<Clause, Label> {
  const labels = new Map<Clause, Label & { gap: number }>();
  clauses.forEach((clause, at) => {
    const label = labelIn(clause);
    if (!label) return;
    const [before, after] = [-1, 1].map((step) => {
      let gap = 0;
      for (let other = at + step; clauses[other] && Math.abs(other - at) <= REACH; other += step) {
        gap = Math.max(gap, clauses[step < 0 ? other + 1 : other].gap);
        const parties = partiesTo(clauses[other]);
        if (parties) return { clause: clauses[other], gap, parties };
        if (labelIn(clauses[other])?.side === opposite(label.side)) break;
      }
      return undefined;
    });
    const nearest = before && after && after.gap < before.gap ? after : (before ?? after);
    if (!nearest?.parties.some((party) => isSame(party, label.of))) return;
    if (nearest.gap < (labels.get(nearest.clause)?.gap ?? GAPS.or))
      labels.set(nearest.clause, { ...label, gap: nearest.gap });
  });
  return labels;
}
