// A pack laid over a file with no review, as the command line and the measuring scripts need it.
import { plural, shorten } from '../../core/figures';
import { applyDecisions, NO_DECISIONS, withChanges, type Gradebook } from '../../core/gradebook';
import { ideasNamedIn, plainName } from '../../core/ideas';
import type { Pack } from './file';
import { matchPack } from './match';
import { planQuestion } from './plan';
import type { Importing } from './plan-ideas';
import { targetsIn } from './target';

/** A reading with the pack's schemes, and a remark on whatever was left out. An idea's id is its name. */
export function withPack(filed: Gradebook, pack: Pack): { gradebook: Gradebook; remarks: string[] } {
  const asFiled = new Map(ideasNamedIn(filed).map((name) => [plainName(name), name]));
  const importing: Importing = {
    decisions: NO_DECISIONS,
    source: 'pack',
    invented: false,
    idOf: ({ name }) => asFiled.get(plainName(name)) ?? name,
  };
  const targets = targetsIn(filed);
  const matches = matchPack(pack.questions, filed.questions);
  const absent = matches.filter(({ why }) => why === 'absent').length;
  const remarks =
    absent > 0 ? [`Left out ${plural(absent, 'question')} of the pack: the file has none of that wording.`] : [];
  const changes = pack.questions.flatMap((packed, at) => {
    const { question, why } = matches[at];
    const title = `‘${shorten(packed.text.replace(/\s+/g, ' '), 60)}’`;
    if (why === 'ambiguous')
      remarks.push(`Left out ${title} of the pack: its wording does not say which question is meant.`);
    const target = question === undefined ? undefined : targets.get(question);
    if (!target) return [];
    const plan = planQuestion(packed, target, importing);
    if (plan.max === 'kept' || plan.max === 'offered')
      remarks.push(`${title} stays out of ${target.question.max}, though the pack has it out of ${plan.outOf}.`);
    return plan.changes;
  });
  return { gradebook: applyDecisions(filed, withChanges(NO_DECISIONS, changes)), remarks };
}
