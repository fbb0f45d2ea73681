import { samePart } from '../../core/bank';
import type { SchemePart } from '../../core/gradebook';
import { trimmedStarter } from '../../core/ideas';
import type { ListedIdea, ListedScheme } from '../../db/bank/list';

export type EditedScheme = Pick<ListedScheme, 'reference' | 'max' | 'ideas'>;

/** Only what differs, so that an edit leaves alone whatever a quiz or another tab has changed meanwhile. */
export function differences(
  before: EditedScheme,
  after: EditedScheme,
): { parts: SchemePart[]; names: Pick<ListedIdea, 'id' | 'name'>[] } {
  const parts: SchemePart[] = [];
  const names: Pick<ListedIdea, 'id' | 'name'>[] = [];
  const reference = after.reference.trim();
  if (reference !== before.reference.trim()) parts.push({ is: 'reference', text: reference });
  if (after.max !== before.max) parts.push({ is: 'max', max: after.max });
  for (const { id, name: typed, starter: typedStarter, ...entry } of after.ideas) {
    const [was, name, feedback] = [
      before.ideas.find((idea) => idea.id === id),
      typed.trim(),
      entry.feedback?.trim() || undefined,
    ];
    if (name && name !== was?.name) names.push({ id, name });
    if (!was || was.wrong !== entry.wrong || (was.feedback?.trim() || undefined) !== feedback)
      parts.push({ is: 'idea', id, entry: { ...entry, feedback } });
    const starter: SchemePart = { is: 'starter', id, starter: trimmedStarter(typedStarter) };
    if (!samePart(starter, { ...starter, starter: trimmedStarter(was?.starter) })) parts.push(starter);
  }
  for (const { id } of before.ideas) if (!after.ideas.some((idea) => idea.id === id)) parts.push({ is: 'idea', id });
  return { parts, names };
}
