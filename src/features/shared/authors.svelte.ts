import { listed } from '../../core/figures';
import type { Workspace } from '../../state/workspace.svelte';
import type { Answer } from '../../core/gradebook';
import { plural } from '../../ui/format';
import { studentName } from '../shared/arrange/names';

const STORED = 'reteach-hide-names';
const LISTED = 3;
let hidden = $state(localStorage.getItem(STORED) === 'true');

export function namesHidden(): boolean {
  return hidden;
}

export function toggleNames(): void {
  hidden = !hidden;
  localStorage.setItem(STORED, String(hidden));
}

/** Which of the students who gave these equal answers gave this one. */
export function authorAmong(workspace: Workspace, answer: Answer, equal: readonly Answer[]): string {
  if (!hidden) return authorsOf(workspace, [answer]);
  return equal.length === 1 ? 'this student' : `student ${equal.indexOf(answer) + 1} of ${equal.length}`;
}

/** Who gave these answers, or only how many while names are hidden. */
export function authorsOf(workspace: Workspace, answers: readonly Answer[]): string {
  if (hidden) return plural(answers.length, 'student');
  const names = answers.slice(0, LISTED).map(({ student }) => studentName(workspace, student));
  if (answers.length > LISTED) names.push(plural(answers.length - LISTED, 'other'));
  return listed(names);
}
