// A wrong option and the reasons for it are one thing to reteach.
import { group } from 'd3-array';
import type { Question } from '../gradebook';
import type { Finding } from './types';

const isUnderOne = ({ cards }: Finding): boolean => cards.every(({ question }) => question === cards[0].question);
const isNamed = ({ cards }: Finding): boolean => !cards[0].quoted;
const isTeachers = (finding: Finding): boolean => isNamed(finding) || finding.cards[0].basis === 'teacher';
const membersOf = ({ students, perhaps }: Finding): string[] => [...students, ...perhaps];

/**
 * The findings, less those that repeat another. A reason stays if the teacher has named or judged it, or if half of an
 * unnamed option's choosers give it. That option goes once such reasons, of its own verdict, cover half of them.
 */
export function withoutEchoes(findings: readonly Finding[], questions: ReadonlyMap<string, Question>): Finding[] {
  const reasons = group(findings.filter(isUnderOne), ({ cards }) => questions.get(cards[0].question)?.explains);
  const echoes = new Set<Finding>();
  for (const option of findings) {
    const given = reasons.get(option.cards[0].question);
    if (!given) continue;
    const choosers = new Set(membersOf(option));
    const among = (students: string[]): number => new Set(students.filter((student) => choosers.has(student))).size;
    const shared = (reason: Finding): number => among(membersOf(reason));
    const own = given.filter((reason) => shared(reason) > 1 && 2 * shared(reason) > membersOf(reason).length);
    const stays = (reason: Finding): boolean =>
      isTeachers(reason) || (!isNamed(option) && 2 * shared(reason) >= choosers.size);
    const leading = own.filter((reason) => stays(reason) && reason.verdict === option.verdict);
    // A suggestion is on no slide, so it cannot stand for the option there.
    const covered = among(leading.flatMap(({ students }) => students));
    if (!isNamed(option) && isUnderOne(option) && 2 * covered >= choosers.size) echoes.add(option);
    else if (option.verdict === 'wrong') for (const reason of own) if (!stays(reason)) echoes.add(reason);
  }
  return findings.filter((finding) => !echoes.has(finding));
}
