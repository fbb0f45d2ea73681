import { addressOf, subjectsOf, type Need } from '../../core/ideas';
import type { Workspace } from '../../state/workspace.svelte';

/** The starter of a wrong idea, under the question where most hold it, or of a missed point. */
export function linkToStarter(workspace: Workspace, need: Need): string {
  return workspace.link('present', ...subjectsOf(need).slice(0, 1).flatMap(addressOf));
}
