import { groups, least, range, sort } from 'd3-array';
import { checklistOf, isPoint, markByPoints, pointsOf, type Answer, type Gradebook, type Question } from '../gradebook';
import { readAttempts } from '../groups';
import { hasTotalOnly, markOdds, SHOWN, type MarkOdds, type Showing } from '../reader';
import { tokenize } from '../text';
import type { Meanings } from '../vectors';
import type { QuestionModel } from './learner/learn';
import { suggest, type Suggestion } from './suggest';

/** The reader takes its points as independent, and cannot see a wrong statement that cancels one. So much doubt always stays. */
const UNFORESEEN = 0.04;

/** The learner makes more of plain totals than the reader does. With so many of them, the two have an equal say. */
const TOTALS_TO_HALF = 40;
/** Fewer words than this name a thing, and say nothing of it. */
const WORDS_A_POINT = 4;
/** The most confidence in a mark that rests on such words. */
const TERSE = 0.7;

/** Whether some sentence is suggested for more points than it has the words to make. */
function restsOnFewWords(question: Question, { text }: Answer, ticks: Showing[]): boolean {
  const points = pointsOf(question).map(({ id }) => id);
  const earned = ticks.filter(({ idea, chance }) => chance >= SHOWN && points.includes(idea));
  return groups(earned, ({ span }) => span.start).some(([, sharing]) => {
    const { start, end } = sharing[0].span;
    return sharing.length > 2 || tokenize(text.slice(start, end)).length < WORDS_A_POINT * sharing.length;
  });
}

const markOf = (question: Question, made: Showing[]): number =>
  markByPoints(
    question,
    made.map(({ idea }) => idea),
  );
const shownIn = (showings: Showing[]): Showing[] => showings.filter(({ chance }) => chance >= SHOWN);

/** The showings, with the fewest points ticked or unticked, the least certain first, that bring their mark nearest to `target`. */
function steeredTo(question: Question, showings: Showing[], target: number): Showing[] {
  const points = sort(
    showings.filter((_, column) => isPoint(question.ideas?.[column] ?? {})),
    ({ chance }) => -chance,
  );
  const count = shownIn(points).length;
  const counts = sort(range(points.length + 1), (each) => Math.abs(each - count));
  const best = least(counts, (each) => Math.abs(markOf(question, points.slice(0, each)) - target)) ?? count;
  const turned = points.slice(Math.min(best, count), Math.max(best, count));
  // A denial, and the teacher's own word, are not for a total to overturn.
  const isOpen = ({ chance, doubtful }: Showing): boolean => chance > 0 && chance < 1 && !(doubtful && best > count);
  return showings.map((each) =>
    turned.includes(each) && isOpen(each) ? { ...each, chance: best > count ? SHOWN : SHOWN - Number.EPSILON } : each,
  );
}

/** The reader's ticks and their mark, where the learner's own suggestion has this `say`, from 0 to 1. */
function fromTicks(
  question: Question,
  read: Showing[],
  odds: MarkOdds,
  learnt: Suggestion,
  say: number,
): Suggestion & { ticks: Showing[] } {
  const weighed = (own: number, theirs: number): number => (1 - say) * own + say * theirs;
  const chances = odds.chancesOf(read.map(({ chance }) => chance));
  const ticks = steeredTo(
    question,
    read,
    weighed((odds.meanOf(chances) + markOf(question, shownIn(read))) / 2, learnt.score),
  );
  const score = markOf(question, shownIn(ticks));
  const chanceOf = (mark: number): number => (1 - UNFORESEEN) * (chances[odds.marks.indexOf(mark)] ?? 0);
  const beyondDoubt = markOf(
    question,
    shownIn(ticks).filter(({ doubtful }) => !doubtful),
  );
  // To the learner, a point that is denied looks much like one that is made.
  const isMisled = learnt.score > score && ticks.some(({ doubtful, chance }) => doubtful && chance < SHOWN);
  const probability = weighed(chanceOf(question.max), learnt.probability);
  return {
    ...learnt,
    ticks,
    score,
    probability: isMisled ? Math.min(probability, chanceOf(question.max)) : probability,
    confidence: weighed(chanceOf(score), score === learnt.score ? learnt.confidence : (1 - learnt.confidence) / 2),
    negatedMarks: beyondDoubt < score ? [score] : [],
    heldBack: false,
  };
}

/**
 * The learner's suggestions for a question or, where it is marked by points, what the reader's ticks come to. `own` is the
 * gradebook with its examples as they came, and `answers` are those that the model was learnt from.
 */
export function suggestMarks(
  model: QuestionModel,
  answers: readonly Answer[],
  own: Gradebook,
  meanings?: Meanings,
): Suggestion[] {
  const suggestions = suggest(model, answers);
  const question = own.questions.find(({ id }) => id === model.question.id) as Question;
  const points = pointsOf(question);
  if (question.kind !== 'written' || points.length === 0) return suggestions;
  const read = readAttempts(
    question,
    own.answers.filter((answer) => answer.question === question.id),
    meanings,
  );
  const [odds, listed] = [markOdds(question), new Set(checklistOf(question).map(({ id }) => id))];
  const totals = answers.filter((answer) => answer.question === question.id && hasTotalOnly(answer, points)).length;
  return suggestions.map((suggestion) => {
    const { members, basis, row } = suggestion;
    const answer = answers[members.find((place) => answers[place].score === null) as number];
    const showings = read.get(answer);
    if (!showings || row === undefined) return suggestion;
    const onList = (all: Showing[]): Showing[] => all.filter(({ idea }) => listed.has(idea));
    if (basis === 'equal' || basis === 'match')
      return { ...suggestion, ticks: onList(steeredTo(question, showings, suggestion.score)), spansIn: answer.student };
    const { ticks, ...rest } = fromTicks(question, showings, odds, suggestion, totals / (totals + TOTALS_TO_HALF));
    const doubt = basis === 'look-alike' ? basis : model.features.piles[row] ? 'keywords' : 'learnt';
    const confidence = Math.min(rest.confidence, restsOnFewWords(question, answer, ticks) ? TERSE : 1);
    return { ...rest, basis: doubt, confidence, ticks: onList(ticks), spansIn: answer.student };
  });
}
