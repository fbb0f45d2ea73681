import type { Workspace } from '../../app/workspace.svelte';
import { questionLabel } from '../groups/labels';

/** A question's label, which starts with its number if it has no short id: several may be worded alike. */
export function numberedLabel(workspace: Workspace, id: string): string {
  const { questions } = workspace.gradebook;
  const position = questions.findIndex((question) => question.id === id);
  const label = position < 0 ? id : questionLabel(questions[position]);
  return label.startsWith(id) ? label : `${position + 1}. ${label}`;
}
