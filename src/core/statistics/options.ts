import { deviation, group, max, mean, sort } from 'd3-array';
import type { Question } from '../gradebook';
import { compareText, readableMaths } from '../text';
import { FEWEST_STUDENTS, type MarkedAnswer } from './standing';

/** A marked answer, with how its student did on the other questions; undefined where they have no other. */
export interface RankedAnswer {
  answer: MarkedAnswer;
  rest?: number;
}

export interface OptionStatistics {
  text: string;
  count: number;
  /** It earned the most marks. */
  keyed: boolean;
  /** The shares of the strongest and the weakest third that chose it. Undefined in a class too small to divide. */
  strong?: number;
  weak?: number;
  /** It earns less than the key, yet clearly drew stronger students, and more of the strongest. */
  beatsKey: boolean;
}

/** In standard errors. */
export const CLEAR_GAP = 2;
const FEWEST_CHOOSERS = 3;

/** The strongest and the weakest third by the other questions. Students who tie at a border all count. */
function thirdsOf(ranked: readonly RankedAnswer[]): [Set<RankedAnswer>, Set<RankedAnswer>] | undefined {
  const rests = sort(ranked.flatMap(({ rest }) => rest ?? []));
  const third = Math.ceil(rests.length / 3);
  const [low, high] = [rests[third - 1] + 1e-9, rests[rests.length - third] - 1e-9];
  if (rests.length < FEWEST_STUDENTS || rests[rests.length - 1] - rests[0] < 1e-6) return undefined;
  // Where one tie spans both borders, those who tie are in neither third, unless that would leave it empty.
  const tied = (rest: number): boolean => rest >= high && rest <= low;
  const among = (inside: (rest: number) => boolean): Set<RankedAnswer> => {
    const all = ranked.filter(({ rest }) => rest !== undefined && inside(rest));
    const clear = all.filter(({ rest }) => !tied(rest ?? 0));
    return new Set(clear.length > 0 ? clear : all);
  };
  return [among((rest) => rest >= high), among((rest) => rest <= low)];
}

/** How each option drew strong and weak students, the most chosen first. Empty where a question has no options. */
export function optionsOf({ kind, explains }: Question, ranked: readonly RankedAnswer[]): OptionStatistics[] {
  // The options of a pair are the choice's, and are judged by its marks.
  if (explains !== undefined) return [];
  const choosers = group(ranked, ({ answer }) => answer.choice ?? (kind === 'choice' ? answer.text : ''));
  choosers.delete('');
  if (choosers.size === 0) return [];
  // Where a test has versions, one letter is the key for some students only. An explained option's marks vary anyway.
  const summary = kind === 'choice' ? max<number> : mean;
  const earned = (answers: RankedAnswer[]): number => summary(answers.map(({ answer }) => answer.score)) ?? 0;
  const most = [...choosers.values()].reduce((best, answers) => Math.max(best, earned(answers)), 0);
  const isKeyed = (answers: RankedAnswer[]): boolean => most > 0 && earned(answers) >= most - 1e-9;
  const keyed = [...choosers.values()].filter(isKeyed).flat();

  const [strong, weak] = thirdsOf(ranked) ?? [];
  const shareOf = (third: Set<RankedAnswer> | undefined, answers: RankedAnswer[]): number | undefined =>
    third && answers.filter((answer) => third.has(answer)).length / third.size;
  const level = (answers: readonly RankedAnswer[]): number => mean(answers, ({ rest }) => rest) ?? 0;
  const spread = deviation(ranked, ({ rest }) => rest) ?? 0;
  const [keyLevel, keyShare] = [level(keyed), shareOf(strong, keyed) ?? 1];

  return [...choosers]
    .map(([text, answers]): OptionStatistics => {
      const clearGap = CLEAR_GAP * spread * Math.sqrt(1 / answers.length + 1 / keyed.length);
      const share = shareOf(strong, answers);
      return {
        text: readableMaths(text),
        count: answers.length,
        keyed: isKeyed(answers),
        strong: share,
        weak: shareOf(weak, answers),
        beatsKey: answers.length >= FEWEST_CHOOSERS && (share ?? 0) > keyShare && level(answers) - keyLevel > clearGap,
      };
    })
    .sort((a, b) => b.count - a.count || compareText(a.text, b.text));
}
