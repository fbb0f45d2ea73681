import type { Workspace } from '../../app/workspace.svelte';
import { questionLabel } from '../groups/labels';

export function numberedLabel(workspace: Workspace, id: string): string {
  const question = workspace.questions.get(id);
  return question ? questionLabel(question) : id;
}
