// Guesses what the undecided answers to a retest are. The same words may be wrong under one question and right under
// another, so the idea is learnt from the earlier answers, and what is right from this question alone.
import { saysNothing, verdictOf, wordsWithChoice, type Answer, type Gradebook, type Question } from '../gradebook';
import { suggestIdeas } from '../ideas';
import { readAnswers } from '../reader';
import { entriesOf } from './links';
import type { Seen, Thread } from './threads';

/** docs/methods/follow-up.md says how these were chosen, and what they give on other questions. */
export const MATCHING = {
  /** The fit from which a wrong answer is offered as the idea, and from which it is ticked. */
  offered: 0.1,
  ticked: 0.3,
  /** For an unmarked answer: the chances of being right under which it may be offered, and ticked, */
  mayBeWrong: 0.6,
  surelyWrong: 0.25,
  /** and those from which it is offered as right, and ticked. */
  mayBeRight: 0.6,
  surelyRight: 0.9,
};

export interface Match {
  /** The idea that it fits best, if it fits any. */
  thread?: Thread;
  fit: number;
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

/** The answers that showed the ideas, under their threads' keys, beside the other answers to the same questions. */
function lessonsOf(retested: readonly Retested[]): Gradebook {
  const [questions, answers] = [new Map<string, Question>(), new Map<string, Answer>()];
  for (const { thread, before } of retested) {
    const shown = { score: null, misconception: true, unread: undefined, ideas: [thread.key] };
    for (const { quiz, position, under } of before) {
      for (const { question, students } of under) {
        const [id, holders] = [`${position} ${question}`, new Set(students)];
        const asked = quiz.gradebook.questions.find((each) => each.id === question) as Question;
        questions.set(id, { ...asWritten(asked), id });
        for (const answer of quiz.gradebook.answers)
          if (answer.question === question && holders.has(answer.student))
            answers.set(`${id} ${answer.student} ${thread.key}`, { ...unplaced(answer), ...shown, question: id });
      }
    }
    const written = entriesOf(thread, before).flatMap(({ examples = [], starter }) => [...examples, starter?.error]);
    const [question] = questions.keys();
    for (const text of [...written, thread.quoted ? undefined : thread.name])
      if (text) answers.set(`${thread.key} ${text}`, { student: text, question, text, ...shown });
  }
  return { students: [], questions: [...questions.values()], answers: [...answers.values()] };
}

/** By student: how each answer to a question fits the ideas that it retests. */
export function matchAnswers(question: Question, all: readonly Answer[], retested: Retested[]): Map<string, Match> {
  const answers = all.filter((answer) => !saysNothing(answer, question));
  if (answers.length === 0) return new Map();
  const wrongIdeas = retested.filter(({ thread }) => !thread.isPoint);
  const here = { students: [], questions: [asWritten(question)], answers: answers.map(unplaced) };
  const fitting = suggestIdeas(here, [lessonsOf(wrongIdeas)], { least: MATCHING.offered, unlikeRight: false });
  const fits = new Map(fitting.map((found) => [found.student, found]));
  const isOpen = answers.some((answer) => verdictOf(answer, question) === 'unknown');
  const { chances, support } = isOpen ? readAnswers(question, answers) : {};
  return new Map(
    answers.map(({ student }, row) => {
      const { idea, likeness = 0 } = fits.get(student) ?? {};
      const { thread } = wrongIdeas.find((each) => each.thread.key === idea) ?? {};
      return [student, { thread, fit: likeness, rightness: support && chances?.[row] }];
    }),
  );
}
