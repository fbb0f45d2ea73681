/** Which end of the exchange of electrons something is at. */
export type Side = 'gives' | 'takes';

export const opposite = (side: Side): Side => (side === 'gives' ? 'takes' : 'gives');

/** A family of compounds that behave alike, or an atom that may be in either reactant. */
export interface Species {
  /** Of two reactants, the higher gives the pair. An atom has none. */
  basicity?: number;
  /** The atom that gives the pair, or that keeps the one from a broken bond. */
  atom?: string;
}

const METALS = 'b|al|ga|fe|zn|cu|ag|ti|sn|sb|mg|ni|cr|hg';
const ALKYL = String.raw`(?:c\d*h\d+|me\d?|et\d?|ph\d?|r\d?)+`;

/** It has an empty orbital, and neither a pair nor a proton to give. */
export const EMPTY: Species = { basicity: -4 };
export const AMINE: Species = { basicity: 2, atom: 'n' };
export const HYDRIDE: Species = { basicity: 5, atom: 'h' };
export const HALIDE: Species = { basicity: 3, atom: 'x' };
/** It is named like a compound, and no more is known. */
export const UNKNOWN: Species = {};

/** The first that fits a whole word counts. */
const FAMILIES = (
  [
    [HYDRIDE, 'hydride|borohydride|nah|kh|lih|h-|nabh4|lialh4|bh4-?'],
    [{ basicity: 5, atom: 'c' }, String.raw`\w+yllithium|n?buli|meli|ch3li|grignard|carbanion|acetylide|\w+mgbr`],
    [{ basicity: 5, atom: 'n' }, 'amide|lda|nanh2|nh2-'],
    [EMPTY, String.raw`(?:${METALS})(?:(?:f|cl|br|i|h|oh|me|et|ch3)\d|\d?\+*)|boro[nm]|\w*borane|alumin\w+`],
    [EMPTY, 'iron|ferric|zinc|copper|silver|gallium|titanium|antimony|magnesium|nickel|cobalt|metal'],
    [{ basicity: -3, atom: 'x' }, 'hcl|hbr|hf|hi'],
    [{ basicity: -3, atom: 'o' }, String.raw`h2so4|hno3|h3po4|hclo4|co2|so3|h3o\+?|hydronium`],
    [{ basicity: -2, atom: 'n' }, String.raw`\w*ammonium|pyridinium|nh4\+?|\w*nh3\+|hcn`],
    [EMPTY, String.raw`(?:carbo)?cation|c\w*\+`],
    [{ basicity: -2, atom: 'o' }, String.raw`\w*co(?:o|2)h|phenol|h2co3`],
    [{ basicity: -1, atom: 'c' }, String.raw`\w+yne|acetylene`],
    [
      { basicity: 4, atom: 'o' },
      String.raw`\w*(?:dr|th|k|t|n)ox[iy]de|oxide|(?:na|k|li)o(?:h|me|et)|\w*(?:oh|o\d?)-|acetate|(?:bi)?carbonate`,
    ],
    [{ basicity: 4, atom: 'c' }, 'cyanide|cn-?|nacn|kcn'],
    [HALIDE, '(?:chlor|brom|fl[uo]{2}r|iod)[io][dn]es?|halide|halogen|(?:cl|br|f)-?|i-'],
    [AMINE, String.raw`am+on+ia|(?!ex)\w*amine|pyridine|aniline|nh3|h3n|${ALKYL}n(?:h\d?)?|(?!net)n${ALKYL}`],
    [{ basicity: 2, atom: 'p' }, String.raw`\w*phosphine|ph3|p${ALKYL}`],
    [{ basicity: 1, atom: 's' }, String.raw`sul(?:f|ph)ide|\w*thiol|h2s`],
    [{ basicity: 1, atom: 'c' }, String.raw`(?:alk|eth|prop|but|\w*hex|ethyl)ene`],
    [{ basicity: 0, atom: 'o' }, 'water|h2o|h20'],
    [{ basicity: 0, atom: 'o' }, String.raw`\w+anol|alcohol|${ALKYL}oh`],
    [{ basicity: 0, atom: 'o' }, String.raw`ether|thf|acetone|ketone|\w+anone|\w*aldehyde|carbonyl|${ALKYL}o`],
    [{ atom: 'o' }, 'ox[yi]gen|o|oh|hydroxyl'],
    [{ atom: 'n' }, 'nitrogen|n'],
    [{ atom: 'c' }, 'carbon|c'],
    [{ atom: 's' }, 'sul(?:f|ph)[ue]r|s'],
    [{ atom: 'p' }, 'phosphoro?us'],
    [
      UNKNOWN,
      String.raw`(?!sp\d|sn\d|e\d)[a-z]+\d\w*[+-]*|(?!equil|medi|dipol|membr)\w{3,}(?:ium|[ae]ne|ole)|anion|ligand|partner|former|latter`,
    ],
  ] satisfies [Species, string][]
).map(([species, pattern]) => [species, new RegExp(`^(?:${pattern})$`)] as const);

export function speciesOf(word: string): Species | undefined {
  const singular = word.length > 4 ? word.replace(/s$/, '') : word;
  return FAMILIES.find(([, pattern]) => pattern.test(word) || pattern.test(singular))?.[0];
}
