import type { Span } from '../../../text';
import { ACTIONS } from './cases';
import type { Claim } from './claims';
import type { Claims } from './read';

export type Standing = 'met' | 'broken' | 'missing' | 'unsure';

/** How an answer stands on one point of the rubric. */
export interface RubricPoint {
  name: string;
  standing: Standing;
  /** The sentence that decides it, if one does. */
  sentence?: Span;
  note?: string;
}

type Rule = [claim: Claim, standing: Standing, note?: string];

/** For each point, the first rule whose claim the answer makes decides it. */
const RUBRIC: { name: string; rules: Rule[]; otherwise: Standing }[] = [
  {
    name: 'Electrons do something',
    rules: [
      ...ACTIONS.map((claim): Rule => [claim, 'met']),
      ['backwards', 'met'],
      ['ambiguous', 'unsure'],
      ['denial', 'missing', 'It says that they do not.'],
      ['pile', 'missing', 'This looks like a string of keywords.'],
      ['bare attack', 'unsure', 'It does not say what attacks: a pair, or a nucleophile.'],
      ['hint', 'unsure'],
      ['arrows', 'missing', 'This is about arrows in general.'],
      ['beside', 'missing', 'They are only named or counted.'],
      ['named', 'missing', 'They are only named or counted.'],
    ],
    otherwise: 'missing',
  },
  {
    name: 'The base gives and the acid takes',
    rules: [
      ['backwards', 'broken', 'This is the wrong way round.'],
      ['ambiguous', 'unsure', 'This can be read both ways.'],
      ['right way', 'met'],
      ['polarity', 'met'],
      ['strangers', 'unsure', 'The scorer does not know which of these is the acid.'],
      ['action', 'met', 'Nothing here is the wrong way round.'],
    ],
    otherwise: 'missing',
  },
  {
    name: 'Nothing else is wrong',
    rules: [
      ['misstatement', 'broken', 'This gives a compound the wrong part.'],
      ['suspect', 'unsure', 'This speaks of single electrons, ionic bonds or redox.'],
      ['pile', 'unsure', 'A string of keywords cannot be checked.'],
    ],
    otherwise: 'met',
  },
];

/** Nothing, for an answer that could not be read. */
export function rubricOf(claims: Claims): RubricPoint[] {
  if (claims.has('unread')) return [];
  return RUBRIC.map(({ name, rules, otherwise }) => {
    const [claim, standing = otherwise, note] = rules.find(([claim]) => claims.has(claim)) ?? [];
    return { name, standing, sentence: claim && claims.get(claim), note };
  });
}
