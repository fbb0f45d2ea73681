import { group, range } from 'd3-array';
import {
  isUnplaced,
  pointsOf,
  referencesOf,
  verdictOf,
  type Answer,
  type Gradebook,
  type Question,
} from '../gradebook';
import { dotRow } from '../math';
import { learnIdea, sampleOf } from '../reader';
import { Likeness, type Centre } from './likeness';
import { Phrases } from './phrases';
import type { Card, Suggestion } from './types';
import { writtenPart } from './written';

/** The fit from which about three suggestions in four were right, on the data of scripts/measure/pinning.ts. */
export const LEAST_LIKENESS = 0.27;

/** A shared phrase is marked where it weighs this much in the examples. */
const TELLING_WEIGHT = 0.1;

const isExample = ({ ideas, misconception }: Answer): boolean => ideas !== undefined && misconception !== false;

/**
 * Whether an idea may be suggested for an answer. To comment on a group, or judge it, is not to say which idea it shows, so
 * an answer that is only under `quoted` ideas stays open to those that the teacher has named.
 */
export function maySuggest(answer: Answer, idea: string, quoted: ReadonlySet<string>): boolean {
  const { ideas = [] } = answer;
  return isUnplaced(answer) || (ideas.length > 0 && ideas.every((held) => quoted.has(held)) && !quoted.has(idea));
}

/**
 * Whether a suggestion may be ticked for the teacher. What is wrong under one question may be the right answer to another,
 * so one that only other questions make needs an answer that is known to be wrong.
 */
export function isLikelyHeld(cards: readonly Card[], answer: Answer, question: Question | undefined): boolean {
  const isBorrowed = cards.some((card) => card.question === answer.question && card.borrowed?.includes(answer.student));
  return !isBorrowed || (question !== undefined && verdictOf(answer, question) === 'wrong');
}

/** A point is right, and belongs to its own question, so it is no idea to look for elsewhere. */
function withoutPoints(quiz: Gradebook): Gradebook {
  const points = new Map(quiz.questions.map((question) => [question.id, pointsOf(question).map(({ id }) => id)]));
  const answers = quiz.answers.map((answer) => {
    const own = points.get(answer.question);
    if (!answer.ideas || !own?.length) return answer;
    const ideas = answer.ideas.filter((idea) => !own.includes(idea));
    return { ...answer, ideas: ideas.length > 0 ? ideas : undefined };
  });
  return { ...quiz, answers };
}

/** A quiz cut to the answers that its ideas are known by elsewhere. */
export function examplesOf(quiz: Gradebook): Gradebook {
  const answers = withoutPoints(quiz).answers.filter(({ ideas }) => ideas !== undefined);
  return writtenPart({ ...quiz, students: [], answers });
}

/**
 * Finds where else the teacher's ideas turn up. The reader learns each from its examples and refusals, under any
 * question here or in the class's `otherQuizzes`, and an answer that is wrong or unmarked goes to the one that it fits best.
 * With `unlikeRight`, an unmarked answer must also be less like its question's right answers than like the idea.
 */
export function suggestIdeas(
  gradebook: Gradebook,
  otherQuizzes: Gradebook[],
  { least = LEAST_LIKENESS, quoted = new Set<string>(), unlikeRight = true } = {},
): Suggestion[] {
  const { answers: own, questions } = writtenPart(withoutPoints(gradebook));
  // A question of another quiz is another question, whatever its id.
  const borrowed = otherQuizzes.flatMap((quiz, position) =>
    examplesOf(quiz).answers.map((answer) => ({ ...answer, question: JSON.stringify([position, answer.question]) })),
  );
  if (!borrowed.some(isExample) && !own.some(isExample)) return [];
  const references = questions.flatMap((question) =>
    referencesOf(question).map((text): Answer => ({
      student: '',
      question: question.id,
      text,
      score: null,
      misconception: false,
    })),
  );

  const answers = [...own, ...borrowed, ...references];
  const phrases = new Phrases(answers.map(({ text }) => text));
  const likeness = new Likeness(phrases);
  const rowsWhere = (test: (answer: Answer) => boolean): number[] =>
    range(answers.length).filter((row) => test(answers[row]));
  const questionOf = (row: number): string => answers[row].question;
  const placed = answers.flatMap(({ ideas = [], unread }, row) => (unread ? [] : ideas.map((idea) => ({ idea, row }))));
  const isRight = ({ misconception }: Answer): boolean => misconception === false;
  const decided = rowsWhere((answer) => isRight(answer) || !isUnplaced(answer));
  const undecided = sampleOf(rowsWhere((answer) => !isRight(answer) && isUnplaced(answer)));
  const refusing = rowsWhere(({ refused }) => refused !== undefined);
  const candidates = range(own.length).filter((row) => !isRight(own[row]));

  const best = new Map<number, { idea: string; fit: number; centre: Centre; shared: number[] }>();
  for (const [idea, all] of group(placed, ({ idea }) => idea)) {
    const sources = group(
      all.map(({ row }) => row),
      questionOf,
    );
    const showing = [...sources.values()].flatMap((rows) => {
      const examples = rows.filter((row) => isExample(answers[row]));
      // A few slips among right answers do not make their idea one to look for.
      return 2 * examples.length >= rows.length ? examples : [];
    });
    if (showing.length === 0) continue;
    const notShowing = [
      ...sampleOf(decided).filter((row) => !answers[row].ideas?.includes(idea)),
      ...refusing.filter((row) => answers[row].refused?.includes(idea)),
    ];
    const weights = learnIdea(likeness.vectors, { showing, notShowing, undecided });
    const centre = likeness.centreOf(showing);
    for (const row of candidates) {
      const fit = dotRow(likeness.vectors, row, weights);
      // Under the examples' own question, the groups already gather what is like them.
      if (fit <= (best.get(row)?.fit ?? least) || sources.has(questionOf(row))) continue;
      if (!maySuggest(answers[row], idea, quoted)) continue;
      best.set(row, {
        idea,
        fit,
        centre,
        shared: phrases.inText[row].filter((phrase) => weights[phrase] >= TELLING_WEIGHT),
      });
    }
  }

  const rightRows = group(rowsWhere(isRight), questionOf);
  const rightCentres = new Map(Array.from(rightRows, ([question, rows]) => [question, likeness.centreOf(rows)]));
  const suggestions = [...best].flatMap(([row, { idea, fit, centre, shared }]): Suggestion | [] => {
    const { student, question, misconception } = answers[row];
    const right = misconception || !unlikeRight ? undefined : rightCentres.get(question);
    if (right && likeness.to(right, row) >= likeness.to(centre, row)) return [];
    return { student, question, idea, likeness: fit, words: phrases.words(shared, [row]) };
  });
  return suggestions.sort((a, b) => b.likeness - a.likeness);
}
