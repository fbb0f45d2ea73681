import { decided, IDEAS, type Decisions, type KnownIdea } from '../../../core/gradebook';

/** What the teacher sees an idea as, even while that is only a student's words. */
export function nameOf({ id, name }: KnownIdea, decisions: Decisions): string {
  return name ?? decided(decisions, IDEAS).get(id)?.name ?? id;
}
