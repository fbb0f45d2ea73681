import { group, sum } from 'd3-array';
import { keyOf } from '../gradebook';
import { cardsOf } from './holdings';
import { leaningOf, ownSuggestions, type Leaning } from './members';
import { plainName, standsAlone } from './names';
import type { AnswerId, Card, Finding, Holdings } from './types';

/** A word is marked where it is telling in cards that hold this share of a finding's answers. */
const LEAST_REACH = 1 / 3;
/** What a suggestion weighs against a holder, in the order of the findings only. */
const SUGGESTION_WEIGHT = 0.5;

/** The same for the cards of one idea, and for unnamed wrong groups whose students put it in the same words. */
export function findingKey({ idea, question, key, name, verdict }: Card): string {
  return idea ?? (verdict === 'wrong' && standsAlone(name) ? keyOf('', plainName(name)) : keyOf(question, key));
}

function sharedWords(cards: Card[]): string[] {
  const size = (card: Card): number => card.students.length + card.suggested.length;
  const reach = (word: string): number => sum(cards, (card) => (card.tellingWords.includes(word) ? size(card) : 0));
  const words = [...new Set(cards.flatMap(({ tellingWords }) => tellingWords))];
  const least = LEAST_REACH * sum(cards, size);
  return cards.length > 1 ? words.filter((word) => reach(word) >= least) : words;
}

function findingOf(key: string, cards: Card[]): Finding {
  const [{ idea, name, colour }] = cards;
  const students = new Set<string>();
  for (const card of cards) for (const student of card.students) students.add(student);
  let answers: AnswerId[] | undefined;
  let words: string[] | undefined;
  return {
    key,
    idea,
    name,
    colour,
    cards,
    verdict: cards.some(({ verdict }) => verdict === 'wrong') ? 'wrong' : 'unknown',
    get words() {
      return (words ??= sharedWords(cards));
    },
    // Few screens want these, and a large quiz has a hundred thousand.
    get answers() {
      return (answers ??= cards.flatMap(({ question, students }) =>
        students.map((student) => ({ student, question })),
      ));
    },
    students: [...students],
    perhaps: [...new Set(cards.flatMap(({ suggested }) => suggested))].filter((student) => !students.has(student)),
  };
}

export function weightOf({ students, perhaps }: Pick<Finding, 'students' | 'perhaps'>): number {
  return students.length + SUGGESTION_WEIGHT * perhaps.length;
}

const known = new WeakMap<Holdings, Finding[]>();

/** Every idea and group of a quiz that is not right, the most widely held first. */
export function findingsOf(holdings: Holdings): Finding[] {
  const findings = known.get(holdings) ?? gathered(holdings);
  known.set(holdings, findings);
  return findings;
}

function gathered(holdings: Holdings): Finding[] {
  const cards = cardsOf(holdings)
    .filter(({ verdict }) => verdict !== 'right')
    .sort((a, b) => b.students.length - a.students.length || b.suggested.length - a.suggested.length);
  return Array.from(group(cards, findingKey), ([key, own]) => findingOf(key, own)).sort(
    (a, b) => weightOf(b) - weightOf(a),
  );
}

/** The findings of one verdict that somebody holds, and that are more than one student's. */
export function sharedFindings(findings: readonly Finding[], verdict: Finding['verdict']): Finding[] {
  return findings.filter(
    (finding) =>
      finding.verdict === verdict &&
      finding.students.length > 0 &&
      finding.students.length + finding.perhaps.length > 1,
  );
}

/** A finding's cards with something to show: holders, or what their own question's scheme suggests. */
export function shownCards({ cards }: Finding): Card[] {
  return cards.filter((card) => card.students.length + ownSuggestions(card).length > 0);
}

/** The findings of more than one student, by how they stand. These include a scheme's ideas that are only suggested. */
export function findingsByLeaning(findings: readonly Finding[]): Map<Leaning, Finding[]> {
  const size = (finding: Finding): number => (finding.students.length > 0 ? weightOf(finding) : finding.perhaps.length);
  const shared = findings.filter(
    (finding) => finding.students.length + finding.perhaps.length > 1 && shownCards(finding).length > 0,
  );
  // "Perhaps 9" stands where 9 would.
  const isNoIdea = ({ idea, cards }: Finding): number => Number(idea === undefined && cards[0].assorted === true);
  shared.sort((a, b) => isNoIdea(a) - isNoIdea(b) || size(b) - size(a));
  return group(shared, (finding) => (finding.verdict === 'wrong' ? 'wrong' : leaningOf(shownCards(finding)[0])));
}

/** How many questions these cards are held under or, if none is held, suggested under. One question may have several groups of one name. */
export function questionsUnder(cards: readonly Card[]): number {
  const held = cards.filter(({ students }) => students.length > 0);
  return new Set((held.length > 0 ? held : cards).map(({ question }) => question)).size;
}

export function suggestedAnswers(cards: readonly Card[]): AnswerId[] {
  return cards.flatMap(({ question, suggested }) => suggested.map((student) => ({ student, question })));
}
