import type { Question } from '../../core/gradebook';
import type { Estimate, QuestionStatistics } from '../../core/statistics';
import { percent, shorten } from '../../ui/format';

/** The word of the first band, from the highest down, that the value reaches as it is shown. */
function band(value: number, bands: [number, string][], below: string): string {
  return bands.find(([least]) => Number(value.toFixed(2)) >= least)?.[1] ?? below;
}

export function difficultyInWords(facility: number): string {
  return band(
    facility,
    [
      [0.9, 'Very easy'],
      [0.7, 'Easy'],
      [0.45, 'Medium'],
      [0.25, 'Hard'],
    ],
    'Very hard',
  );
}

/** Answers "does it separate strong and weak students?" */
export function discriminationInWords(correlation: number): string {
  return band(
    correlation,
    [
      [0.3, 'Well'],
      [0.15, 'A little'],
    ],
    'Hardly',
  );
}

export function reliabilityInWords(alpha: number): string {
  return band(
    alpha,
    [
      [0.8, 'The totals are reliable: a similar quiz would put the students in much the same order'],
      [
        0.6,
        'The totals are fairly reliable: good for seeing how the class did, less so for close calls on one student',
      ],
    ],
    'The totals are only a rough guide, as is usual for a short quiz or one on several topics',
  );
}

export function doubtInWords({ doubt, options }: QuestionStatistics, { kind }: Question): string | undefined {
  const check = kind === 'written' ? 'Check the marking' : 'Check the key';
  const rival = shorten(options.find(({ beatsKey }) => beatsKey)?.text ?? '', 60);
  return (
    doubt &&
    {
      'option-beats-key': `Check the key: the strongest students chose ‘${rival}’.`,
      'strong-do-worse': `${check}: stronger students did worse on it.`,
      'nobody-right': `${check}: nobody earned a mark.`,
    }[doubt]
  );
}

/** Calls a topic the weakest only where it stands clear of the strongest. The weakest comes first in `topics`. */
export function weakestInWords(topics: readonly (Estimate & { name: string })[]): string {
  const [weakest, strongest] = [topics[0], topics[topics.length - 1]];
  if (topics.length === 1) return `The class earned ${percent(weakest.share)} of the marks on ${weakest.name}`;
  const chance = Math.hypot(weakest.high - weakest.share, strongest.share - strongest.low);
  if (strongest.share - weakest.share <= chance) return 'No topic is clearly weaker than the others';
  return `${weakest.name} is the weakest, at ${percent(weakest.share)}`;
}
