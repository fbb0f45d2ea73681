// Questions that look like retests, though nothing says that they are.
import { greatest, max, sort, sum } from 'd3-array';
import { answersByQuestion, mayShowIdeas, wordsOf, type Answer, type Gradebook, type Question } from '../gradebook';
import { sampleOf } from '../reader';
import { contentStemsOf, countUses } from '../text';
import { linksOf, saidOfLink } from './links';
import { seenBefore, threadsOf, type Seen, type Thread } from './threads';
import type { LinkOffer, ReadQuiz } from './types';

/** A question is about the terms of its wording and model answer, and those that this share of its answers use. */
const COMMON = 0.2;
/** The cosine of two questions' terms from which one may retest the other. */
const LEAST_LIKENESS = 0.4;
/** Of several such questions, only those count that are nearly as like it as the nearest. */
const NEARLY = 0.75;
/** So many students make an idea worth following, and so many suggestions make a question look like its retest. */
const ENOUGH = 2;
const MOST_PER_QUESTION = 2;

const termsIn = (text: string): Set<string> => new Set(contentStemsOf(text));

function subjectOf({ text, reference = '' }: Question, all: Answer[]): Set<string> {
  const answers = sampleOf(all).map((answer) => termsIn(wordsOf(answer)));
  const common = [...countUses(answers)].flatMap(([term, uses]) =>
    uses > 1 && uses >= COMMON * answers.length ? term : [],
  );
  return new Set([...termsIn(`${text} ${reference}`), ...common]);
}

const subjects = new WeakMap<Gradebook, Map<string, Set<string>>>();

/** A click changes one quiz, and the others keep their subjects. */
function subjectIn({ gradebook }: ReadQuiz, id: string): Set<string> {
  const known =
    subjects.get(gradebook) ??
    new Map(answersByQuestion(gradebook).map(([question, answers]) => [question.id, subjectOf(question, answers)]));
  subjects.set(gradebook, known);
  return known.get(id) ?? new Set();
}

function cosine(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((term) => other.has(term)).length;
  return shared < ENOUGH ? 0 : shared / Math.sqrt(one.size * other.size);
}

/** Whether most of an unnamed group are suggested for an idea, which is then the one to ask about. */
function repeatsIdea({ group }: Thread, threads: readonly Thread[]): boolean {
  if (!group) return false;
  const members = new Set(group.students);
  const isRepeated = ({ question, suggested }: Seen['under'][number]): boolean =>
    question === group.question && 2 * suggested.filter((id) => members.has(id)).length > members.size;
  return threads.some(({ seen }) =>
    seen.some(({ quiz, under }) => quiz.assessment.id === group.quiz && under.some(isRepeated)),
  );
}

/** For the last quiz of `term`: the ideas that its unlinked questions may retest, the most widely held first. */
export function linkOffers(term: readonly ReadQuiz[]): LinkOffer[] {
  const position = term.length - 1;
  const quiz = term[position];
  const sizeOf = ({ under }: Seen): number => sum(under, ({ students }) => students.length);
  /** The subjects of the earlier questions under which a wrong or named idea is held, or is suggested for several. */
  const askedOf = ({ seen, quoted }: Thread, before: Seen[]): Set<string>[] =>
    (!quoted || before.some(({ isWrong }) => isWrong) ? seen : [])
      .filter((each) => each.position < position)
      .flatMap(({ quiz: from, under }) =>
        under.flatMap(({ question, students, suggested }) =>
          students.length > 0 || suggested.length >= ENOUGH ? subjectIn(from, question) : [],
        ),
      );
  const threads = threadsOf(term);
  const ideas = threads.filter(({ group, isPoint }) => !group && !isPoint);
  const earlier = threads.flatMap((thread) => {
    if (repeatsIdea(thread, ideas)) return [];
    const before = seenBefore(thread, term, position);
    const largest = greatest(before, sizeOf);
    const links = largest && linksOf(thread, before, term, position);
    return links && sizeOf(largest) >= ENOUGH
      ? { thread, asked: askedOf(thread, before), links, size: sizeOf(largest) }
      : [];
  });
  const offers = quiz.gradebook.questions.filter(mayShowIdeas).flatMap((question) => {
    const here = subjectIn(quiz, question.id);
    const scored = earlier.map((each) => {
      const held = each.asked.map((subject) => cosine(here, subject));
      const now = each.thread.seen.find((seen) => seen.quiz === quiz)?.under ?? [];
      const isSuggested = now.some((card) => card.question === question.id && card.suggested.length >= ENOUGH);
      return { ...each, likeness: Math.max(0, ...held), isSuggested };
    });
    const least = Math.max(LEAST_LIKENESS, NEARLY * (max(scored, ({ likeness }) => likeness) ?? 0));
    const likely = scored.filter(({ likeness, isSuggested }) => isSuggested || likeness >= least);
    // One that is linked or turned down keeps its place, or there would always be another to ask about.
    return sort(
      likely,
      ({ isSuggested }) => !isSuggested,
      ({ thread }) => thread.quoted,
      ({ size }) => -size,
    )
      .slice(0, MOST_PER_QUESTION)
      .filter(({ thread, links }) => links.length === 0 && saidOfLink(quiz, question.id, thread) === undefined)
      .map(({ thread, size }) => ({ question: question.id, key: thread.key, size }));
  });
  return sort(offers, ({ size }) => -size).map(({ question, key }) => ({ question, key }));
}
