// What a class only repeats from the question.
import { mean, sum } from 'd3-array';
import { AGREEMENT } from '../../gradebook';
import { wordOf, type Prose, type Sentence } from './prose';
import type { Theme } from './themes';

/** A question of fewer words is a label, such as "Question 3: roots", and the students saw other words. */
const WORDED = 4;
/** Words lead in to an answer when they come this early in it, and this much of a usual answer is still to come. */
const EARLY = 0.4;
const STILL_TO_COME = 0.85;
/** A word that this share of the answers use opens them, whatever it goes with, if it comes early: the commoner, the less so. */
const OPENING = { share: 0.15, place: 0.2, perShare: 0.25 };

/** Gives the words by which a theme restates the question, or none if it does not. */
export type RestatementFinder = (theme: Theme) => number[];

const meanOver = (theme: Theme, valueOf: (word: number) => number): number =>
  sum(theme, ([term, weight]) => weight * valueOf(wordOf(term))) / sum(theme.values());
const wordsIn = (theme: Theme): number[] => Array.from(theme.keys(), wordOf);

function byWording({ asked }: Prose): RestatementFinder {
  return (theme) =>
    meanOver(theme, (word) => Number(asked.has(word))) > 0.5 ? wordsIn(theme).filter((word) => asked.has(word)) : [];
}

/** The question's words are known by their place: they come first, and the answer follows them. */
function byPlace({ answers, width }: Prose): RestatementFinder {
  const [uses, places, following] = [0, 1, 2].map(() => new Float64Array(width));
  const lastSeenIn = new Int32Array(width).fill(-1);
  answers.forEach((sequence, answer) =>
    sequence.forEach((word, at) => {
      if (lastSeenIn[word] === answer) return;
      lastSeenIn[word] = answer;
      uses[word]++;
      places[word] += (at + 0.5) / sequence.length;
      following[word] += sequence.length - 1 - at;
    }),
  );
  const usualLength = mean(answers, ({ length }) => length) ?? 0;
  const placeOf = (word: number): number => places[word] / uses[word];
  const opens = (word: number): boolean => {
    const share = uses[word] / answers.length;
    return share >= OPENING.share && placeOf(word) < OPENING.place + OPENING.perShare * share;
  };
  return (theme) => {
    const toCome = meanOver(theme, (word) => following[word] / uses[word]);
    const leadsIn = meanOver(theme, placeOf) < EARLY && toCome >= STILL_TO_COME * usualLength;
    return wordsIn(theme).filter((word) => (leadsIn ? placeOf(word) < EARLY : opens(word)));
  };
}

/** Many exports lack the question's wording. */
export const isWorded = ({ asked, corpus }: Prose): boolean =>
  asked.size >= WORDED || corpus.question.text.includes('?');

/** A short wording leaves out most of what students repeat. */
export function restatementFinder(prose: Prose): RestatementFinder {
  return prose.asked.size >= WORDED ? byWording(prose) : byPlace(prose);
}

/** Whether most of a sentence's words are the question's. */
function isMostlyGiven({ terms }: Sentence, given: ReadonlySet<number>): boolean {
  return 2 * terms.filter((term) => given.has(wordOf(term))).length > terms.length;
}

/** Whether nearly all these sentences only lead up to an answer: they are mostly in the question's words, and more follows. */
export function arePreamble({ sentences }: Prose, rows: readonly number[], given: ReadonlySet<number>): boolean {
  const leadsUp = (row: number): boolean =>
    isMostlyGiven(sentences[row], given) && sentences[row + 1]?.answer === sentences[row].answer;
  return rows.filter(leadsUp).length >= AGREEMENT * rows.length;
}
