import {
  countsOf,
  presentOf,
  type Basis,
  type FollowUpCounts,
  type Outcome,
  type Progress,
  type Ruling,
  type Target,
  type Trend,
} from '../../../core/followup';
import { formatNumber, plural } from '../../../ui/format';

type Kind = Pick<Target, 'isPoint'>;

export function outcomeLabel(outcome: Outcome, { isPoint }: Kind): string {
  return {
    fixed: 'Fixed',
    still: isPoint ? 'Still leaves it out' : 'Still holds it',
    new: isPoint ? 'Now leaves it out' : 'New to it',
    absent: 'Did not answer',
    other: 'Wrong in another way',
    open: 'To check',
  }[outcome];
}

export function rulingLabel(ruling: Ruling, { isPoint }: Kind): string {
  return {
    right: isPoint ? 'Makes it' : 'Right',
    holds: isPoint ? 'Leaves it out' : 'Holds it',
    other: 'Other mistake',
  }[ruling];
}

export const BASIS_LABELS: Record<Basis, string> = {
  starter: 'the starter’s question',
  again: 'asked again',
  linked: 'linked by you',
  scheme: 'has this idea',
};

export const ideaLabel = ({ name, isPoint }: Pick<Target, 'name' | 'isPoint'>): string =>
  isPoint ? `Left out: ${name}` : name;

/** Without it, a student's absence would read as progress. */
const unansweredIn = ({ absent }: FollowUpCounts): string =>
  absent > 0 ? ` (${formatNumber(absent)} did not answer)` : '';

/** "6 before, 0 after". While answers are still to be checked, the second figure may grow, and says so. */
export function changeLabel(counts: FollowUpCounts): string {
  const { before, after, open } = counts;
  const since = open === 0 ? `${formatNumber(after)} after` : after > 0 ? `at least ${formatNumber(after)} after` : '';
  return (
    [`${formatNumber(before)} before`, since, open > 0 && `${formatNumber(open)} to check`].filter(Boolean).join(', ') +
    unansweredIn(counts)
  );
}

/** "6 students held it before, and 0 after". Only a retest gives a figure for after that is more than a likeness. */
export function trendTitle({ sightings, followUps, isPoint }: Trend): string {
  const held = (count: number): string => `${plural(count, 'student')} ${isPoint ? 'left it out' : 'held it'}`;
  const latest = presentOf(followUps);
  if (!latest) {
    const all = held(new Set(sightings.flatMap((each) => each.held.map(({ id }) => id))).size);
    const last = sightings[sightings.length - 1];
    return last.held.length > 0 ? all : `${all} before, and perhaps ${formatNumber(last.suggested.length)} after`;
  }
  const counts = countsOf(latest);
  const { before, after, open } = counts;
  if (open === 0) return `${held(before)} before, and ${formatNumber(after)} after${unansweredIn(counts)}`;
  const since = after > 0 ? `at least ${formatNumber(after)} after` : `${plural(open, 'answer')} to check`;
  return `${held(before)} before, and ${since}${unansweredIn(counts)}`;
}

/** Why a student who holds it now may not be new to it after all. */
export function caveatOf({ outcome, before }: Progress): string | undefined {
  if (outcome !== 'new') return undefined;
  return before === 'absent' ? 'no answer before' : before === 'perhaps' ? 'perhaps before too' : undefined;
}
