import { least, maxIndex, range } from 'd3-array';
import type { Answer } from '../gradebook';
import type { Showing } from '../reader';
import { isLoneSign } from '../text';
import type { Variant } from './representation/texts';
import type { QuestionModel } from './learner/learn';
import { marksOf } from './learner/observations';
import { numberJudge } from './equal-numbers';
import { phraseOf } from './phrases';
import { shortAnswerJudge, type MarkedPhrase } from './short-answers';
import { variantKey } from './variants';

/** The mark proposed for some equal answers. */
export interface Suggestion extends Variant {
  /** Of the variant, within its question. A blank has none. */
  row?: number;
  score: number;
  /** Of full marks. */
  probability: number;
  /** The probability that `score` is the teacher's mark. */
  confidence: number;
  /**
   * `equal` to a marked answer, a spelling that can `match` an accepted one, or `blank`; else `learnt`, unless it is
   * `keywords`, short and `unmatched`, or short and `different` from the accepted answers or a `look-alike` of one.
   */
  basis: 'equal' | 'match' | 'blank' | 'learnt' | 'keywords' | 'unmatched' | 'different' | 'look-alike';
  heldBack: boolean;
  /** The marks that it would not get if a "not" counted. */
  negatedMarks?: number[];
  /** Where the question is marked by points: the reader's view of each item of its checklist. */
  ticks?: Showing[];
  /** The student whose text their spans are into. An equal answer may be spaced otherwise. */
  spansIn?: string;
}

const FEWEST_MARKS = 5;
const FEWEST_MARKS_ALL_ALIKE = 8;
/** What the learner's own view counts for beside the marks of equal answers, in marks. */
const SECOND_OPINION = 0.25;
/** And what a model answer counts for. */
const MODEL_ANSWER = 5;
const MOST_UNUSED = 2;
const BLANK_EARNS = 0.005;
/** A dash is mostly a blank, but may be a minus sign where the question's words do not tell. */
const SIGN_EARNS = 0.3;
/** The most chance of full marks that each sort of doubtful answer gets. */
const CEILINGS: Partial<Record<Suggestion['basis'], number>> = {
  keywords: 0.85,
  unmatched: 0.85,
  different: 0.3,
  'look-alike': 0.45,
};

/** How many more different answers to the question must be marked before the learner's view is shown. */
export function marksNeeded({ observations, features }: QuestionModel): number {
  const allAlike = observations.every(({ share }) => share === observations[0].share);
  const fewest = allAlike && observations.length >= FEWEST_MARKS ? FEWEST_MARKS_ALL_ALIKE : FEWEST_MARKS;
  return Math.max(0, Math.min(fewest, features.variants.length) - observations.length);
}

/** The chances of the steps, with that of full marks held to a ceiling and the others scaled up to fill the gap. */
function capped(chances: number[], ceiling: number): number[] {
  const full = chances[chances.length - 1];
  if (full <= ceiling) return chances;
  return [...chances.slice(0, -1).map((chance) => (chance * (1 - ceiling)) / (1 - full)), ceiling];
}

/** The chance that a mark would be a step that the teacher has not used yet. It fades as marks come in. */
function chanceOfNewStep({ question, scale }: QuestionModel): number {
  const unused = Math.min(MOST_UNUSED, Math.max(0, Math.ceil(question.max) + 1 - scale.steps.length));
  return unused && (unused / (unused + scale.evidence / 4)) ** 2;
}

function knownPhrases({ question, features, observations }: QuestionModel): MarkedPhrase[] {
  const { variants, references, rows } = features;
  return [
    ...observations.map(({ row, marks }) => ({ ...phraseOf(variants[row].key, rows[row]), marks })),
    ...references.map((text, at) => ({
      ...phraseOf(variantKey({ text }), rows[variants.length + at]),
      marks: Array(MODEL_ANSWER).fill(question.max),
    })),
  ];
}

/** A suggestion for each set of equal answers to the question that holds an unmarked one. */
export function suggest(model: QuestionModel, answers: readonly Answer[]): Suggestion[] {
  const { question, features, scale, estimates } = model;
  const points = scale.steps.map((share) => Number((share * question.max).toPrecision(12)));
  const full = points.length - 1;
  const newStep = chanceOfNewStep(model);
  const tooFew = marksNeeded(model) > 0;
  const isOpen = ({ members }: Variant): boolean => members.some((place) => answers[place].score === null);
  const judgeShort = shortAnswerJudge(knownPhrases(model), question.max);
  const judgeNumber = numberJudge(question, features.variants, answers, Array(MODEL_ANSWER).fill(question.max));

  function conclude(variant: Variant, basis: Suggestion['basis'], chances: number[], step: number): Suggestion {
    const heldBack =
      basis === 'blank' || basis === 'equal' ? features.variants.length === 0 : basis !== 'match' && tooFew;
    return { ...variant, score: points[step], probability: chances[full], confidence: chances[step], basis, heldBack };
  }

  /** The Dirichlet update of the chances by marks that the same answer has had. */
  function follow(variant: Variant, basis: Suggestion['basis'], chances: number[], marks: number[]): Suggestion {
    const counts = chances.map((chance) => SECOND_OPINION * chance);
    for (const mark of marks) counts[least(range(points.length), (step) => Math.abs(points[step] - mark)) ?? 0]++;
    return conclude(
      variant,
      basis,
      counts.map((count) => count / (SECOND_OPINION + marks.length)),
      maxIndex(counts),
    );
  }

  function forBlank(variant: Variant): Suggestion {
    const marks = marksOf(variant, answers, question.max);
    // Where nobody wrote anything the file holds marks only, and an empty text says nothing against the student.
    const earns = features.variants.length === 0 ? 0.5 : isLoneSign(variant.key) ? SIGN_EARNS : BLANK_EARNS;
    const chances = points.map((_, step) => (step === 0 ? 1 - earns : earns / full));
    return marks.length > 0 ? follow(variant, 'equal', chances, marks) : conclude(variant, 'blank', chances, 0);
  }

  function forWritten(variant: Variant, row: number): Suggestion {
    const learnt = scale.chances(estimates[row]);
    const marks = marksOf(variant, answers, question.max);
    if (marks.length > 0) return follow(variant, 'equal', learnt, marks);
    const phrase = phraseOf(variant.key, features.rows[row]);
    const spelt = phrase.short ? judgeShort(phrase) : undefined;
    // A scheme's examples know other ways of being right than the accepted answers' words.
    const isVouchedFor = spelt?.departure === 'different' && (model.byExamples?.[row] ?? 0) > 0.5;
    const short = judgeNumber(variant, isVouchedFor ? {} : spelt);
    if (short?.match) return follow(variant, 'match', learnt, short.match.marks);

    const basis = short?.departure ?? (features.piles[row] ? 'keywords' : short ? 'unmatched' : 'learnt');
    const chances = capped(learnt, CEILINGS[basis] ?? 1);
    const step = scale.pick(estimates[row], chances);
    const suggestion = conclude(
      variant,
      basis,
      chances,
      short?.departure && step === full ? maxIndex(chances.slice(0, full)) : step,
    );
    return { ...suggestion, confidence: suggestion.confidence * (1 - newStep) };
  }

  return [
    ...features.variants.flatMap((variant, row) => (isOpen(variant) ? { ...forWritten(variant, row), row } : [])),
    ...features.blanks.filter(isOpen).map(forBlank),
  ];
}
