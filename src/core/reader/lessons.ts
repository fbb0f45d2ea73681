import { mean, range, rollup } from 'd3-array';
import type { Answer, Example, Wording } from '../gradebook';
import type { Example as Observation } from '../math';
import type { Passages } from './passages';
import { sampleOf } from './rows';
import { BY_SENTENCE } from './tuned';

const MOST_OF_A_KIND = 80;
const MOST_UNDECIDED = 40;

type Said = Pick<Answer, 'ideas' | 'refused' | 'apart'>;

/** Whether the teacher has said that an answer shows an idea, or that it does not. Being under another says neither. */
export function saidOf({ ideas, refused, apart }: Said, idea: string): boolean | undefined {
  return ideas?.includes(idea) || (apart || refused?.includes(idea) ? false : undefined);
}

/** An example that is refused nothing lists all that it shows. */
function shownBy(example: Example, idea: string): boolean | undefined {
  return saidOf(example, idea) ?? (example.ideas && !example.refused ? false : undefined);
}

function fromWording({ idea: own, is }: Wording, row: number, idea: string): Observation | [] {
  if (own !== idea && is === 'rejected') return [];
  const noise = is === 'part' ? BY_SENTENCE.partNoise : BY_SENTENCE.wordingNoise;
  return { row, target: Number(own === idea && is !== 'rejected'), noise };
}

export interface Lesson {
  /** The passages by which an idea is learnt, each with a target of 1 if it shows the idea and 0 if not. */
  observations: Observation[];
  /** By a passage's number among `twins`: the mean of what was said of those words. */
  settled: Map<number, number | undefined>;
  /** The answers that were picked out for the idea, as by a search or a card, where it is mostly known by those. */
  picked: number[];
}

export function lessonOn(
  { size, examples, wordings, twins }: Passages,
  answers: readonly Answer[],
  idea: string,
): Lesson {
  // A reader that was fed its own suggestions would only grow surer of them.
  const said = [
    ...answers.map((answer) => (answer.unread ? undefined : saidOf(answer, idea))),
    ...examples.map((example) => shownBy(example, idea)),
  ];
  const rowsThat = (show: boolean | undefined, among = said.length): number[] =>
    range(among).filter((row) => said[row] === show);
  const [showing, notShowing] = [true, false].map((shows) => sampleOf(rowsThat(shows), MOST_OF_A_KIND));
  // Answers that were picked out for an idea say nothing of how common it is, so as many of the rest stand against them.
  const isPicked = ({ refused, starts }: Answer): boolean =>
    !refused || Boolean(starts?.some((each) => each.idea === idea));
  const picked = showing.filter((row) => row < size && isPicked(answers[row]));
  const undecided = sampleOf(rowsThat(undefined, size), MOST_UNDECIDED);
  const { noise, background, againstPicked } = BY_SENTENCE;
  const doubt = (noise * undecided.length) / (background + againstPicked * picked.length);
  const worded = wordings.flatMap((wording, at) => fromWording(wording, said.length + at, idea));
  const verbatim = wordings.flatMap(({ idea: own, is }, at) =>
    own === idea && is !== 'part' ? [[twins[said.length + at], Number(is === 'whole')] as const] : [],
  );
  const decided = rollup(
    range(said.length).filter((row) => said[row] !== undefined),
    (rows) => mean(rows, (row) => Number(said[row])),
    (row) => twins[row],
  );
  const observations = [
    ...worded,
    ...showing.map((row) => ({ row, target: 1, noise })),
    ...notShowing.map((row) => ({ row, target: 0, noise })),
    ...undecided.map((row) => ({ row, target: 0, noise: doubt })),
  ];
  return {
    observations,
    settled: new Map([...verbatim, ...decided]),
    picked: 2 * picked.length > showing.length ? picked : [],
  };
}
