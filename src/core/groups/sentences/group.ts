import { median } from 'd3-array';
import type { Answer, Question } from '../../gradebook';
import { once } from '../../once';
import { keptForTexts } from '../../reader';
import type { Meanings } from '../../vectors';
import type { Group } from '../types';
import { besideIdeas } from './absorb';
import type { Claim } from './claim';
import { claimsIn, fewestIn } from './claims';
import { bestSentences, describerOf } from './describe';
import { readProse } from './prose';
import { schemeGroups } from './scheme';
import { standingJudge } from './standing';

/** The share of another claim's weight that a claim's usual sentence must have, for the two to be proposed as one. */
const AKIN = 0.35;

const keyAt = (place: number): string => `claim:${place}`;
const isAkin = ({ rows }: Claim, { strengths }: Claim): boolean => (median(rows, (row) => strengths[row]) ?? 0) >= AKIN;

/** The claims come from words alone and owe nothing to any decision, so their cards stay put while the teacher works. */
const readingOf = keptForTexts((question, texts) => {
  const prose = readProse(question, texts);
  return { prose, findClaims: once(() => claimsIn(prose)) };
});

/** A group for each of the scheme's ideas and, among paragraphs, for each other claim that several make. They overlap. */
export function groupSentences(
  question: Question,
  answers: readonly Answer[],
  areParagraphs: boolean,
  meanings?: Meanings,
): Group[] {
  if (answers.length === 0) return [];
  const { prose, findClaims } = readingOf({ ...question, ideas: undefined, examples: undefined }, answers);
  const { claims, given } = areParagraphs ? findClaims() : { claims: [], given: new Set<number>() };
  const describe = describerOf(prose, answers, given);
  const found = claims.flatMap((claim, place): Group | [] => {
    const rows = bestSentences(prose, claim).filter((row) => !answers[prose.sentences[row].answer].apart);
    if (rows.length < fewestIn(prose)) return [];
    const kin = claims.findIndex((other) => other.rows.length > claim.rows.length && isAkin(claim, other));
    const sameAs = kin < 0 ? undefined : keyAt(kin);
    return { ...describe(rows), key: keyAt(place), verdict: 'unknown', sameAs, missingWords: [] };
  });
  // Two claims that one sentence sums up are one to a reader.
  const distinct = found.filter(({ name }, at) => found.findIndex((other) => other.name === name) === at);
  const judge = once(() => standingJudge(question, answers, meanings));
  return besideIdeas(schemeGroups(question, answers, prose, describe, meanings), distinct, answers).map((group) =>
    group.verdict === 'unknown' ? { ...group, ...judge()(group) } : group,
  );
}
