import { greatest, group } from 'd3-array';
import {
  allHaveFullMarks,
  answersByQuestion,
  isInPile,
  promptOf,
  sectionKey,
  wordsWithChoice,
  type Answer,
  type Question,
  type Student,
} from '../gradebook';
import type { Card } from '../ideas';
import { once } from '../once';
import { linksOf, type Link } from './links';
import { matchAnswers, type Match, type Retested } from './match';
import { isOwnPoint } from './points';
import { ideaJudge, isAnswer, marksSayNothing, pointJudge, wasRead, type Standing } from './standing';
import { seenBefore, threadsOf, type Seen, type Thread } from './threads';
import type { FollowUp, Outcome, Progress, ReadQuiz, Sighting, Target, Trend } from './types';

type Before = Pick<Progress, 'student' | 'before' | 'then'>;
type Now = Standing & { answer: Answer };

interface Index {
  students: Map<string, Student>;
  asked: Map<string, [Question, Answer[]]>;
}

const indexes = new WeakMap<ReadQuiz, Index>();

function indexOf(quiz: ReadQuiz): Index {
  const index = indexes.get(quiz) ?? {
    students: new Map(quiz.gradebook.students.map((student) => [student.id, student])),
    asked: new Map(answersByQuestion(quiz.gradebook).map((each) => [each[0].id, each])),
  };
  indexes.set(quiz, index);
  return index;
}

const STRENGTH: Progress['before'][] = ['absent', 'clear', 'perhaps', 'held'];

/** By student: the most that the earlier quizzes show of the idea, with the latest answer that shows as much. */
function standingsBefore(before: readonly Seen[]): Map<string, Before> {
  const found = new Map<string, Before>();
  for (const { quiz, under } of before) {
    const { students, asked } = indexOf(quiz);
    for (const card of under) {
      const [question, answers] = asked.get(card.question) as [Question, Answer[]];
      const [held, perhaps] = [new Set(card.students), new Set(card.suggested)];
      for (const answer of answers) {
        const { student: id } = answer;
        const shown = held.has(id) ? 'held' : perhaps.has(id) ? 'perhaps' : 'clear';
        if (shown === 'clear' && !wasRead(answer, question)) continue;
        if (STRENGTH.indexOf(shown) < STRENGTH.indexOf(found.get(id)?.before ?? 'absent')) continue;
        const then = { quiz: quiz.assessment.title, words: wordsWithChoice(answer) };
        found.set(id, { student: students.get(id) as Student, before: shown, then });
      }
    }
  }
  return found;
}

/** Of a student's answers to several retests, the one that speaks for them: right only if all of them are. */
function weightOf({ is, guess }: Standing): number {
  return is ? { holds: 5, other: 1, right: 0 }[is] : guess?.is === 'holds' ? 3 + Number(guess.sure) : 2;
}

function outcomeOf(held: boolean, now: Now | undefined): Outcome | undefined {
  if (!held) return now?.is === 'holds' ? 'new' : now?.guess?.is === 'holds' ? 'open' : undefined;
  if (!now) return 'absent';
  return now.is ? ({ right: 'fixed', holds: 'still', other: 'other' } as const)[now.is] : 'open';
}

function targetOf({ idea, ids, group, name, quoted, isPoint, colour }: Thread): Target {
  return { idea, ids, group, name, quoted, isPoint, colour };
}

/** A period of which nobody has answered has not sat the retest, so its students are neither before nor absent. */
function ofPeriodsThatSat(earlier: Map<string, Before>, answered: Student[]): Map<string, Before> {
  const periods = new Set(Array.from(earlier.values(), ({ student }) => sectionKey(student.section)));
  // A later file may call the periods otherwise, or not at all. Only then does a student stand for their earlier one.
  const periodOf = ({ id, section }: Student): string =>
    sectionKey(section && periods.has(sectionKey(section)) ? section : (earlier.get(id)?.student.section ?? section));
  const [sat, there] = [new Set(answered.map(periodOf)), new Set(answered.map(({ id }) => id))];
  if (![...sat].some(Boolean)) return earlier;
  return new Map(
    [...earlier].filter(
      ([id, { student }]) => there.has(id) || !student.section || sat.has(sectionKey(student.section)),
    ),
  );
}

function followUpOf(quiz: ReadQuiz, { thread, before }: Retested, links: Link[], answers: Now[]): FollowUp {
  const { students, asked } = indexOf(quiz);
  const later = group(answers, ({ answer }) => answer.student);
  const answered = [...later.keys()].map((id) => students.get(id) as Student);
  const earlier = ofPeriodsThatSat(standingsBefore(before), answered);
  const progress = [...new Set([...earlier.keys(), ...later.keys()])].flatMap((id): Progress | [] => {
    const [then, now] = [earlier.get(id), greatest(later.get(id) ?? [], weightOf)];
    const outcome = outcomeOf(then?.before === 'held', now);
    if (!outcome) return [];
    return {
      before: 'absent',
      ...then,
      student: (students.get(id) ?? then?.student) as Student,
      outcome,
      ...(now && { now: { question: now.answer.question, words: wordsWithChoice(now.answer) } }),
      ...(now?.guess && { guess: now.guess }),
    };
  });
  const isUnread = ({ answer, is }: Now): boolean => !is && isInPile(answer, asked.get(answer.question)?.[0]);
  const inPile = [...later].flatMap(([id, own]) => (own.every(isUnread) ? id : []));
  const listed = links.flatMap(({ question }) => question.ideas ?? []).find(({ id }) => thread.ids.includes(id));
  return {
    ...targetOf(thread),
    ...(listed && { idea: listed.id }),
    assessment: { id: quiz.assessment.id, title: quiz.assessment.title },
    questions: links.map(({ question, basis }) => ({
      id: question.id,
      basis,
      ...(!(thread.isPoint && isOwnPoint(question, thread.idea)) &&
        allHaveFullMarks(asked.get(question.id)?.[1] ?? [], question) && { allFull: true }),
    })),
    since: before.map(({ quiz: { assessment } }) => ({ id: assessment.id, title: assessment.title })),
    answeredBefore: Array.from(earlier, ([id, { student }]) => students.get(id) ?? student),
    answered,
    ...(inPile.length > 0 && { inPile }),
    students: progress,
  };
}

interface Evidence {
  answers: Answer[];
  cards: Card[];
  matchOf: (student: string) => Match | undefined;
}

/** What a retest's answers are judged by. Marks for taking part are left out of it. */
function evidenceUnder(quiz: ReadQuiz, question: Question, rivals: Retested[]): Evidence {
  let answers = indexOf(quiz).asked.get(question.id)?.[1] ?? [];
  let cards = quiz.holdings.get(question.id)?.cards ?? [];
  const before = rivals.flatMap((each) => (each.thread.isPoint ? [] : each.before.slice(-1)));
  if (marksSayNothing(question, answers, before)) {
    answers = answers.map((answer) => ({ ...answer, score: null }));
    cards = cards.map((card) => (card.basis === 'marks' ? { ...card, verdict: 'unknown' } : card));
  }
  const matches = once(() => matchAnswers(question, answers, rivals));
  return { answers, cards, matchOf: (student) => matches().get(student) };
}

/** The follow-ups of the quiz at `position`. Ideas that one question retests compete for its answers. */
function followUpsAt(threads: Thread[], term: readonly ReadQuiz[], position: number): Map<Thread, FollowUp> {
  const quiz = term[position];
  const known = threads
    .map((thread) => ({ thread, before: seenBefore(thread, term, position) }))
    .filter(({ before }) => before.length > 0);
  const earlier = new Set(known.flatMap(({ thread }) => (thread.isPoint ? [] : thread.ids)));
  const retested = known
    .map((each) => ({ ...each, links: linksOf(each.thread, each.before, term, position) }))
    .filter(({ links }) => links.length > 0);
  const evidence = new Map(
    quiz.gradebook.questions.map((question) => {
      const rivals = (): Retested[] => retested.filter(({ links }) => links.some((link) => link.question === question));
      return [question, once(() => evidenceUnder(quiz, question, rivals()))];
    }),
  );
  const followUps = retested.map((each): [Thread, FollowUp] => {
    const { thread, links } = each;
    const all = links.flatMap((link) => {
      const { question } = link;
      const { answers, cards, matchOf } = evidence.get(question)?.() as Evidence;
      const judge = thread.isPoint
        ? pointJudge(quiz, answers, link, thread, matchOf)
        : ideaJudge(cards, link, thread, earlier, matchOf);
      return answers.flatMap((answer) => (isAnswer(answer, question) ? { ...judge(answer), answer } : []));
    });
    return [thread, followUpOf(quiz, each, links, all)];
  });
  // A period that meets a question for the first time is not being retested, and nor is anyone while nobody has answered.
  return new Map(followUps.filter(([, { answeredBefore, answered }]) => answeredBefore.length * answered.length > 0));
}

function sightingOf(quiz: ReadQuiz, seen: Seen | undefined, followUp: FollowUp | undefined): Sighting {
  const { students } = indexOf(quiz);
  const retested = new Set(followUp?.questions.map(({ id }) => id));
  const elsewhere = seen?.under.filter(({ question }) => !retested.has(question)) ?? [];
  const those = (test: (progress: Progress) => boolean): string[] =>
    followUp?.students.filter(test).map(({ student }) => student.id) ?? [];
  const held = new Set([
    ...elsewhere.flatMap((card) => card.students),
    ...those(({ outcome }) => outcome === 'still' || outcome === 'new'),
  ]);
  const suggested = new Set([
    ...elsewhere.flatMap((card) => card.suggested),
    ...those(({ guess }) => guess?.is === 'holds'),
  ]);
  const named = (ids: string[]): Student[] => ids.flatMap((id) => students.get(id) ?? []);
  const asked = seen ? standingsBefore([seen]).keys() : [];
  const shown = seen?.isWrong ? seen.under.find((card) => card.students.length > 0) : undefined;
  return {
    assessment: { id: quiz.assessment.id, title: quiz.assessment.title },
    held: named([...held]),
    suggested: named([...suggested].filter((id) => !held.has(id))),
    answered: named([...new Set([...asked, ...(followUp?.answered.map(({ id }) => id) ?? [])])]),
    ...(shown && { wrongAt: { question: shown.question, card: shown.key } }),
  };
}

function firstAsked({ seen: [{ quiz, under }] }: Thread): string {
  return promptOf(indexOf(quiz).asked.get(under[0].question)?.[0] as Question);
}

/**
 * Follows every idea through a class's quizzes, given the earliest first. Every count of who is fixed, still holds it or is
 * new to it is a view of this. With `only`, the follow-ups of the other quizzes are not worked out.
 */
export function followIdeas(term: readonly ReadQuiz[], only?: string): Trend[] {
  const threads = threadsOf(term);
  const found = term.map(({ assessment }, position) =>
    only === undefined || only === assessment.id ? followUpsAt(threads, term, position) : undefined,
  );
  return threads.map((thread) => ({
    ...targetOf(thread),
    key: thread.key,
    asked: firstAsked(thread),
    sightings: term.flatMap((quiz, position) => {
      const followUp = found[position]?.get(thread);
      const seen = thread.seen.find((each) => each.quiz === quiz);
      const sighting = (seen ?? followUp) && sightingOf(quiz, seen, followUp);
      return sighting && (followUp || sighting.held.length + sighting.suggested.length > 0) ? sighting : [];
    }),
    followUps: found.flatMap((followUps) => followUps?.get(thread) ?? []),
  }));
}
