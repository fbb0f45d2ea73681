import { group, sort } from 'd3-array';
import { decided, DISMISSED_PATTERNS, isUnplaced } from '../../core/gradebook';
import { patternsIn, type AnswerId, type Finding, type Pattern } from '../../core/ideas';
import type { Workspace } from '../../state/workspace.svelte';

export function studentCount({ answers }: Pattern): number {
  const students = new Set<string>();
  for (const { student } of answers) students.add(student);
  return students.size;
}

/** The teacher's ideas that somebody holds in this quiz. */
export function namedIn(findings: Finding[]): Finding[] {
  return findings.filter(({ idea, students }) => idea !== undefined && students.length > 0);
}

/**
 * The patterns that the teacher has not dismissed, and that still span several questions. Results lag behind the
 * teacher's decisions, so answers that are under an idea by now are left out.
 */
export function openPatterns(workspace: Workspace, patterns: Pattern[], named: Finding[]): Pattern[] {
  const dismissed = decided(workspace.decisions, DISMISSED_PATTERNS);
  const held = group(
    named.flatMap(({ answers }) => answers),
    ({ question }) => question,
    ({ student }) => student,
  );
  const isOpen = ({ student, question }: AnswerId): boolean => {
    const answer = workspace.answer(student, question);
    return answer !== undefined && isUnplaced(answer) && !held.get(question)?.has(student);
  };
  const open = patterns
    .filter(({ key }) => !dismissed.has(key))
    .map((pattern) => ({ ...pattern, answers: pattern.answers.filter(isOpen) }))
    .filter(({ answers }) => answers.some(({ question }) => question !== answers[0].question));
  return sort(patternsIn(open, workspace.period), (pattern) => -studentCount(pattern));
}
