import { linkOf, QuizSchemes, type Taking } from '../../../core/bank';
import { decided, KNOWN_QUESTIONS, type Decisions, type Gradebook } from '../../../core/gradebook';
import type { Known } from '../../../db/bank/known';

/** `news` is for a linked question, `sure` and `doubtful` for one that is not, and `detached` for one that was turned down. */
export type OfferKind = 'news' | 'sure' | 'doubtful' | 'detached';

export interface OpenOffer extends Known, Taking {
  kind: OfferKind;
}

/** What the bank has that the quiz lacks. `hasUnmarked` says whether marks from elsewhere would be of use to a question. */
export function offersAmong(
  known: readonly Known[],
  filed: Gradebook,
  decisions: Decisions,
  hasUnmarked: (question: string) => boolean,
): OpenOffer[] {
  const schemes = new QuizSchemes(filed, decisions);
  return known.flatMap((one): OpenOffer | [] => {
    const taking = schemes.take(one);
    const link = linkOf(decisions, one.question);
    const brings = taking.brought.length > 0;
    if (link)
      return brings && link.lineage === one.lineage && link.passed !== taking.print
        ? { ...one, ...taking, kind: 'news' }
        : [];
    if (!brings && !((one.marked || one.pickedIn) && hasUnmarked(one.question))) return [];
    const isDetached = decided(decisions, KNOWN_QUESTIONS).get(one.question)?.lineage === one.lineage;
    return { ...one, ...taking, kind: isDetached ? 'detached' : one.sure ? 'sure' : 'doubtful' };
  });
}
