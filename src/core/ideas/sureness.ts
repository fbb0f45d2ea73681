// How surely an answer, or the choice that it explains, is right or wrong.
import { group, rollup } from 'd3-array';
import {
  earnedPart,
  judgeByKey,
  lostMarks,
  sameAnswers,
  verdictOf,
  type Answer,
  type Question,
  type Verdict,
} from '../gradebook';
import type { AnswerIndex } from './answers';
import { earnsPart } from './members';
import type { Holdings } from './types';

export type Answers = Pick<AnswerIndex, 'questions' | 'answersTo'>;
type Side = Exclude<Verdict, 'unknown'>;
type Sureness = (answer: Answer) => 'sure' | 'perhaps' | undefined;

/** So many marked explanations tell whether an option that has no marks of its own is the right one. */
const ENOUGH_MARKS = 3;

/** How surely an answer is on this `side`: by its own mark or the teacher's word, or else by its cards. */
export function answerIs(side: Side, question: Question, holdings: Holdings): Sureness {
  // One point says nothing of the whole answer.
  const cards = holdings.get(question.id)?.cards.filter((card) => !earnsPart(card)) ?? [];
  const sure = new Set(cards.flatMap(({ verdict, students }) => (verdict === side ? students : [])));
  const leaning = cards.filter(({ verdict, likely }) => (verdict === 'unknown' ? likely : verdict) === side);
  const perhaps = new Set(leaning.flatMap(({ students, suggested }) => [...students, ...suggested]));
  return (answer) => {
    // Where one mark covers an option and its reason, a part of it may be for the option alone.
    if (earnedPart(answer, question) && (question.explains || !answer.choice)) return undefined;
    const own = verdictOf(answer, question);
    if (own !== 'unknown') return own === side ? 'sure' : undefined;
    return sure.has(answer.student) ? 'sure' : perhaps.has(answer.student) ? 'perhaps' : undefined;
  };
}

/** Where the choice is a question of its own. */
function earlierAnswerIs(side: Side, question: Question, answers: Answer[], holdings: Holdings): Sureness {
  const isOnSide = answerIs(side, question, holdings);
  const byStudent = new Map(answers.map((answer) => [answer.student, answer]));
  // A number that only one student gave is on no card.
  const alone = new Set(holdings.get(question.id)?.ungrouped);
  const keyed = alone.size > 0 ? answers : [];
  const byKey = judgeByKey(question, keyed, sameAnswers(question, keyed));
  return ({ student }) => {
    const answer = byStudent.get(student);
    if (!answer) return undefined;
    return alone.has(student) && answer.score === null && byKey(answer.text) === side ? 'sure' : isOnSide(answer);
  };
}

/** Where one mark covers the option and its reason: by the model answer, or else by most of the option's marks. */
function optionIs(side: Side, question: Question, answers: Answer[]): Sureness {
  const asChoice: Question = { ...question, kind: 'choice', examples: [] };
  const reasons = answers.filter(({ choice }) => choice);
  const options = Array.from(group(reasons, ({ choice = '' }) => choice).keys(), (text) => ({ text, score: null }));
  const byKey = judgeByKey(asChoice, options, sameAnswers(asChoice, options));
  const byMarks = rollup(
    reasons.filter(({ score }) => score !== null),
    (marked): Verdict => {
      if (marked.length < ENOUGH_MARKS) return 'unknown';
      return 2 * marked.filter((each) => lostMarks(each, question)).length < marked.length ? 'right' : 'wrong';
    },
    ({ choice }) => choice,
  );
  return ({ choice = '' }) =>
    (byKey(choice) === 'unknown' ? byMarks.get(choice) : byKey(choice)) === side ? 'sure' : undefined;
}

/** How surely the choice behind a reason, which is an answer to `question`, is on this `side`. */
export function choiceIs(side: Side, quiz: Answers, question: Question, holdings: Holdings): Sureness {
  const explained = quiz.questions.get(question.explains ?? '');
  return explained
    ? earlierAnswerIs(side, explained, quiz.answersTo(explained.id), holdings)
    : optionIs(side, question, quiz.answersTo(question.id));
}
