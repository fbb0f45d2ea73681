// Whether a question is one that the bank knows.
import { greatest, group, max } from 'd3-array';
import type { Question } from '../gradebook';
import { sameWords, type Identity } from './identity';
import type { DatedPart } from './parts';

/** A question as one quiz asked it. */
export interface Asking extends Identity {
  /** Shared by the askings that are one question. */
  lineage: string;
  /** The model answer that its file states. */
  stated?: string;
  parts: DatedPart[];
  /** The teacher has said that it is not the question of this wording that the bank knew. */
  parted?: boolean;
  /** When it joined its lineage. */
  since: number;
}

export const changedAt = ({ parts }: Pick<Asking, 'parts'>): number => max(parts, ({ at }) => at) ?? 0;

const modelAnswersOf = ({ stated, parts }: Asking): string[] =>
  [stated, ...parts.map(({ part }) => part.is === 'reference' && part.text)].flatMap((text) => text || []);

/** Whether the questions around it say that it is the same question, and not the same words under another picture. */
function fitsIn(here: Identity, company: ReadonlySet<string>, there: Asking): boolean {
  if (here.basis === 'title' || here.repeats !== there.repeats) return false;
  if (here.basis === 'model answer') return true;
  const isAlone = here.around.length + there.around.length === 0;
  if (isAlone) return here.basis === 'wording' && here.repeats === 1;
  // Only their order tells apart the questions of one wording.
  return here.repeats > 1 ? here.around.join() === there.around.join() : there.around.some((one) => company.has(one));
}

/** Of the askings with a question's key, the lineage that it most likely belongs to, and whether that is beyond doubt. */
export function recognise(
  { reference }: Pick<Question, 'reference'>,
  identity: Identity,
  company: ReadonlySet<string>,
  askings: readonly Asking[],
): { lineage: string; sure: boolean } | undefined {
  const candidates = Array.from(
    group(askings, ({ lineage }) => lineage),
    ([lineage, own]) => {
      const answers = own.flatMap(modelAnswersOf);
      const agrees = reference && answers.length > 0 ? answers.some((text) => sameWords(text, reference)) : undefined;
      // Many pictures have "B" or "Yes" for their answer.
      const isBorneOut = agrees === true && identity.basis !== 'title' && /\S\s+\S/.test(reference ?? '');
      return {
        lineage,
        agrees,
        fits: agrees !== false && (isBorneOut || own.some((asking) => fitsIn(identity, company, asking))),
        stated: own.find(({ stated }) => stated)?.stated,
        parted: own.some(({ parted }) => parted),
        decidedAt: max(own, changedAt) ?? 0,
        since: max(own, ({ since }) => since) ?? 0,
      };
    },
  );
  const likelihood = ({ fits, agrees }: (typeof candidates)[number]): number =>
    4 * Number(fits) + (agrees === undefined ? 1 : 2 * Number(agrees));
  const best = greatest(
    candidates,
    (a, b) => likelihood(a) - likelihood(b) || a.decidedAt - b.decidedAt || a.since - b.since,
  );
  if (!best) return undefined;
  const isContested = candidates.some(
    (other) =>
      other !== best &&
      likelihood(other) === likelihood(best) &&
      (other.parted || best.parted || (other.stated && best.stated && !sameWords(other.stated, best.stated))),
  );
  return { lineage: best.lineage, sure: best.fits && !isContested };
}
