// What a choice and its explanation say together.
import { group } from 'd3-array';
import {
  judgeByKey,
  lostMarks,
  sameAnswers,
  verdictOf,
  writesNothing,
  type Answer,
  type Question,
  type Verdict,
} from '../gradebook';
import type { AnswerIndex } from './answers';
import type { Finding, Holdings } from './types';

/** Those who chose rightly for a wrong reason. */
export interface WrongReasons {
  /** The explanation's id. */
  question: string;
  students: string[];
  /** Those whose choice is only likely right, or whose reason is only likely or suggested to be wrong. */
  perhaps: string[];
}

type Sureness = 'sure' | 'perhaps' | undefined;

/** So many marked explanations tell whether an option that has no marks of its own is the right one. */
const ENOUGH_MARKS = 3;

/** How surely an answer is on this `side`: by its own mark or the teacher's word, or else by its cards. */
function surenessOf(side: Verdict, question: Question, holdings: Holdings): (answer: Answer) => Sureness {
  const cards = holdings.get(question.id)?.cards ?? [];
  const sure = new Set(cards.flatMap(({ verdict, students }) => (verdict === side ? students : [])));
  const leaning = cards.filter(({ verdict, likely }) => (verdict === 'unknown' ? likely : verdict) === side);
  const perhaps = new Set(leaning.flatMap(({ students, suggested }) => [...students, ...suggested]));
  return (answer) => {
    const own = verdictOf(answer, question);
    if (own !== 'unknown') return own === side ? 'sure' : undefined;
    return sure.has(answer.student) ? 'sure' : perhaps.has(answer.student) ? 'perhaps' : undefined;
  };
}

/** How surely a reason's student answered the choice question rightly. */
function rightChoices(quiz: AnswerIndex, holdings: Holdings, question: Question): (reason: Answer) => Sureness {
  const isRight = surenessOf('right', question, holdings);
  // A number that only one student gave is on no card.
  const alone = new Set(holdings.get(question.id)?.ungrouped);
  const answers = alone.size > 0 ? quiz.answersTo(question.id) : [];
  const byKey = judgeByKey(question, answers, sameAnswers(question, answers));
  return ({ student }) => {
    const answer = quiz.answersOf(question.id, [student]).at(0);
    if (!answer) return undefined;
    return alone.has(student) && answer.score === null && byKey(answer.text) === 'right' ? 'sure' : isRight(answer);
  };
}

/** The same where one mark covers the option and its reason: the option is the model answer, or mostly earns full marks. */
function rightOptions(question: Question, answers: readonly Answer[]): (reason: Answer) => Sureness {
  const asChoice: Question = { ...question, kind: 'choice', examples: [] };
  const byOption = group(answers, ({ choice = '' }) => choice);
  const options = Array.from(byOption.keys(), (text) => ({ text, score: null }));
  const byKey = judgeByKey(asChoice, options, sameAnswers(asChoice, options));
  const right = [...byOption].filter(([option, own]) => {
    const marked = own.filter(({ score }) => score !== null);
    const earns =
      marked.length >= ENOUGH_MARKS && 2 * marked.filter((each) => lostMarks(each, question)).length < marked.length;
    return byKey(option) === 'unknown' ? earns : byKey(option) === 'right';
  });
  const keyed = new Set(right.map(([option]) => option));
  return ({ choice = '' }) => (keyed.has(choice) ? 'sure' : undefined);
}

/** Undefined where nobody has a right choice with a wrong reason. A blank is no reason. */
export function wrongReasonsTo(quiz: AnswerIndex, holdings: Holdings, question: Question): WrongReasons | undefined {
  const reasons = quiz.answersTo(question.id).filter(({ choice }) => choice);
  if (reasons.length === 0) return undefined;
  const explained = quiz.questions.get(question.explains ?? '');
  const isRight = explained ? rightChoices(quiz, holdings, explained) : rightOptions(question, reasons);
  const isWrong = surenessOf('wrong', question, holdings);
  const found: WrongReasons = { question: question.id, students: [], perhaps: [] };
  for (const answer of reasons) {
    const wrong = isWrong(answer);
    const right = wrong && isRight(answer);
    if (right && !writesNothing(answer, question))
      found[right === 'sure' && wrong === 'sure' ? 'students' : 'perhaps'].push(answer.student);
  }
  return found.students.length + found.perhaps.length > 0 ? found : undefined;
}

/** Under every question that has any, the most first. */
export function wrongReasonsIn(quiz: AnswerIndex, holdings: Holdings): WrongReasons[] {
  return [...quiz.questions.values()]
    .flatMap((question) => wrongReasonsTo(quiz, holdings, question) ?? [])
    .sort((a, b) => b.students.length - a.students.length || b.perhaps.length - a.perhaps.length);
}

/**
 * The findings, less those that repeat another as a wrong option and the reasons for it do. A reason that the teacher has
 * named, or that half of its choosers give, stands for the option. Otherwise the option stands for its reasons. Whatever
 * the teacher has named stays.
 */
export function withoutEchoes(findings: readonly Finding[], questions: ReadonlyMap<string, Question>): Finding[] {
  const isUnderOne = ({ cards }: Finding): boolean => cards.every(({ question }) => question === cards[0].question);
  const isNamed = ({ cards }: Finding): boolean => !cards[0].quoted;
  const membersOf = ({ students, perhaps }: Finding): string[] => [...students, ...perhaps];
  const reasons = group(findings.filter(isUnderOne), ({ cards }) => questions.get(cards[0].question)?.explains);
  const echoes = new Set<Finding>();
  for (const option of findings) {
    const given = reasons.get(option.cards[0].question);
    if (!given) continue;
    const choosers = new Set(membersOf(option));
    const shared = (reason: Finding): number => membersOf(reason).filter((student) => choosers.has(student)).length;
    const own = given.filter((reason) => shared(reason) > 1 && 2 * shared(reason) > membersOf(reason).length);
    const standsForIt = (reason: Finding): boolean =>
      reason.verdict === option.verdict && (isNamed(reason) || 2 * shared(reason) >= choosers.size);
    if (!isNamed(option) && isUnderOne(option) && own.some(standsForIt)) echoes.add(option);
    else if (option.verdict === 'wrong') for (const reason of own) if (!isNamed(reason)) echoes.add(reason);
  }
  return findings.filter((finding) => !echoes.has(finding));
}
