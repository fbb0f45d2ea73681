// Guesses what the undecided answers to a retest are. The same words may be wrong under one question and right under
// another, so the idea is learnt from the earlier answers, and what is right from this question alone.
import { referencesOf, saysNothing, verdictOf, wordsWithChoice, type Answer, type Question } from '../gradebook';
import { suggestIdeas, type Suggestion } from '../ideas';
import { once } from '../once';
import { readAnswers, sampleOf } from '../reader';
import { compareText } from '../text';
import { entriesOf } from './links';
import type { Seen, Thread } from './threads';

/** docs/methods/follow-up.md says how these were chosen, and what they give on other questions. */
export const MATCHING = {
  /** The fits from which an answer is in the idea's words, and from which it is on its subject. */
  alike: 0.1,
  related: 0.05,
  /** The fit to the idea's words from which a wrong answer is ticked. */
  ticked: 0.4,
  /** No answer is ticked once this share of the right ones are in the idea's words. */
  turned: 0.15,
  /** For an unmarked answer: the chance of being right below which it may be wrong, and those that let it be ticked. */
  mayBeWrong: 0.8,
  surelyWrong: 0.1,
  surelyRight: 0.9,
};

export interface Match {
  /** The idea whose words it is most like, if it is like any. */
  alike?: Thread;
  /** How well it fits those words. It is 0 where they are much like this question's right answers, which takes a while to learn. */
  fit: () => number;
  /** The idea whose subject it is on. A question may be turned round, so that the idea shows in what used to be right. */
  related?: Thread;
  /** The chance that it is right. Unset where nothing says what a right answer is. */
  rightness?: number;
}

export interface Retested {
  thread: Thread;
  before: Seen[];
}

/** An option is read as what it says. */
const asWritten = (question: Question): Question => ({ ...question, kind: 'written', ideas: undefined });
const unplaced = (answer: Answer): Answer => ({
  ...answer,
  text: wordsWithChoice(answer),
  ideas: undefined,
  refused: undefined,
  apart: undefined,
});

const LESSONS: Question = { id: '', text: '', kind: 'written', max: 1 };

const someOf = (answers: readonly Answer[]): string[] =>
  sampleOf(answers.map(wordsWithChoice).filter(Boolean).sort(compareText));

function rightWords(question: Question, answers: readonly Answer[]): string[] {
  return [...referencesOf(question), ...someOf(answers.filter((answer) => verdictOf(answer, question) === 'right'))];
}

interface Words {
  showing: string[];
  right: string[];
}

/** What was said of an idea before: the words that showed it, and the right answers to the same questions. */
function wordsBefore({ thread, before }: Retested): Words {
  const written = entriesOf(thread, before).flatMap(({ examples = [], starter }) => [
    ...examples,
    starter?.error ?? '',
  ]);
  const [showing, right] = [[...written, thread.quoted ? '' : thread.name], [] as string[]];
  for (const { quiz, under } of before) {
    for (const { question, students } of under) {
      const asked = quiz.gradebook.questions.find(({ id }) => id === question) as Question;
      const [answers, holders] = [
        quiz.gradebook.answers.filter((each) => each.question === question),
        new Set(students),
      ];
      showing.push(...someOf(answers.filter(({ student }) => holders.has(student))));
      right.push(...rightWords(asked, answers));
    }
  }
  return { showing: showing.filter(Boolean), right };
}

/** By student: which of some lists of texts their answer is most like. An idea is the place of its list. */
function fitsTo(lists: string[][], question: Question, answers: Answer[], least: number): Map<string, Suggestion> {
  const examples = lists.flatMap((texts, idea) =>
    texts.map((text, at) => ({ student: `${idea} ${at}`, question: '', text, score: 0, ideas: [String(idea)] })),
  );
  const found = suggestIdeas(
    { students: [], questions: [asWritten(question)], answers: answers.map(unplaced) },
    [{ students: [], questions: [LESSONS], answers: examples }],
    { least, unlikeRight: false },
  );
  return new Map(found.map((each) => [each.student, each]));
}

/** Whether a question is turned round, so that its right answers are more like the idea than like what used to be right. */
function isTurned({ showing, right }: Words, rightNow: string[]): boolean {
  const answers = rightNow.map((text, at) => ({ student: String(at), question: '', text, score: null }));
  const fits = [...fitsTo([showing, right], LESSONS, answers, MATCHING.alike).values()];
  return fits.filter(({ idea }) => idea === '0').length > MATCHING.turned * answers.length;
}

/** By student: how each answer to a question fits the ideas that it retests. */
export function matchAnswers(question: Question, all: readonly Answer[], retested: Retested[]): Map<string, Match> {
  const answers = all.filter((answer) => !saysNothing(answer, question));
  if (answers.length === 0) return new Map();
  const wrongIdeas = retested.filter(({ thread }) => !thread.isPoint);
  const words = wrongIdeas.map(wordsBefore);
  const alike = fitsTo(
    words.map(({ showing }) => showing),
    question,
    answers,
    MATCHING.alike,
  );
  const related = fitsTo(
    words.map(({ showing, right }) => [...showing, ...right]),
    question,
    answers,
    MATCHING.related,
  );
  const threadOf = (found?: Suggestion): Thread | undefined => found && wrongIdeas[Number(found.idea)].thread;
  const rightNow = rightWords(question, answers);
  const turned = words.map((each) => once(() => isTurned(each, rightNow)));
  const fitOf = (found?: Suggestion): number => (found && !turned[Number(found.idea)]() ? found.likeness : 0);
  const isOpen = answers.some((answer) => verdictOf(answer, question) === 'unknown');
  const { chances, support } = isOpen ? readAnswers(question, answers) : {};
  return new Map(
    answers.map(({ student }, row) => [
      student,
      {
        alike: threadOf(alike.get(student)),
        fit: () => fitOf(alike.get(student)),
        related: threadOf(related.get(student)),
        rightness: support && chances?.[row],
      },
    ]),
  );
}
