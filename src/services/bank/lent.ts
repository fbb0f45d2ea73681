// The examples that a quiz's known questions get from other quizzes.
import { group } from 'd3-array';
import { chooseExamples, lessonsOf, type LentExamples } from '../../core/bank';
import {
  answersByQuestion,
  applyDecisions,
  decided,
  KNOWN_QUESTIONS,
  type Decisions,
  type Example,
} from '../../core/gradebook';
import { compareText } from '../../core/text';
import { keptAnswersOf, lendersOf, quizzesOf, type Lender } from '../../db/bank/lenders';
import { bankStamp } from '../../db/bank/upkeep';
import { openAssessment, type OpenAssessment } from '../../db/load';
import { rememberedEach } from '../../db/results';
import type { Assessment } from '../../db/types';

export interface Lent {
  examples: LentExamples;
  /** For each linked question. They hold while `linked` does. */
  lenders: Lender[][];
  linked: string;
  /** The lenders' revisions. */
  revisions: string;
}

export interface OpenQuiz extends OpenAssessment {
  lent?: Lent;
}

export type LessonReader = (assessmentId: string, questions: string[]) => Promise<Example[][]>;

/** What each of these questions teaches. It reads the whole quiz, so a large one is best read in a worker. */
export const readLessons: LessonReader = async (assessmentId, questions) => {
  const open = await openAssessment(assessmentId);
  if (!open) return questions.map(() => []);
  const gradebook = applyDecisions(open.reading.gradebook, open.decisions);
  const byId = new Map(answersByQuestion(gradebook).map((each) => [each[0].id, each]));
  return questions.map((id) => {
    const found = byId.get(id);
    return found ? lessonsOf(...found, open.decisions) : [];
  });
};

const revisionOf = ({ revision, decisionsRevision, date }: Assessment): string =>
  `${revision} ${decisionsRevision} ${date}`;

/** A quiz is read for its lessons once, and again only after it has changed. */
async function lessonsIn(quiz: Assessment, questions: string[], read: LessonReader): Promise<LentExamples> {
  const wanted = questions.map((question) => ({ name: `lessons ${question}`, stamp: revisionOf(quiz), question }));
  const lessons = await rememberedEach(quiz.id, wanted, (missing) =>
    read(
      quiz.id,
      missing.map(({ question }) => question),
    ),
  );
  return new Map(questions.map((question, at) => [question, lessons[at]]));
}

interface Options {
  /** The last result for this quiz. Examples that are as they were stay the same objects. */
  known?: Lent;
  read?: LessonReader;
  /** The `bankStamp`, where several quizzes are loaded together. */
  stamp?: () => Promise<string>;
}

/** Undefined for a quiz with no linked question, which costs no reading. */
export async function loadLent(
  assessmentId: string,
  decisions: Decisions,
  { known, read = readLessons, stamp = bankStamp }: Options = {},
): Promise<Lent | undefined> {
  const links = [...decided(decisions, KNOWN_QUESTIONS)]
    .flatMap(([question, { lineage, detached }]) => (detached ? [] : { question, lineage }))
    .sort((a, b) => compareText(a.question, b.question));
  if (links.length === 0) return undefined;
  const lineages = links.map(({ lineage }) => lineage);
  const linked = JSON.stringify([links, await stamp()]);
  const lenders = known?.linked === linked ? known.lenders : await lendersOf(assessmentId, lineages);
  const quizzes = await quizzesOf(lenders.flat());
  const revisions = Array.from(quizzes.values(), revisionOf).join();
  if (known?.linked === linked && known.revisions === revisions) return known;

  const lessons = new Map<string, LentExamples>();
  for (const [id, own] of group(lenders.flat(), ([quiz]) => quiz)) {
    const [quiz, questions] = [quizzes.get(id), own.map(([, question]) => question)];
    if (quiz) lessons.set(id, await lessonsIn(quiz, questions, read));
  }
  const kept = await keptAnswersOf(lineages);
  const dateOf = ([quiz]: Lender): number => quizzes.get(quiz)?.date ?? 0;
  const all = links.map(({ question }, at): [string, Example[]] => {
    const taught = lenders[at]
      .toSorted((a, b) => dateOf(a) - dateOf(b))
      .flatMap(([quiz, own]) => lessons.get(quiz)?.get(own) ?? []);
    const [now, before] = [chooseExamples([...kept[at], ...taught]), known?.examples.get(question)];
    return [question, before && JSON.stringify(before) === JSON.stringify(now) ? before : now];
  });
  const isSame =
    known?.examples.size === all.length && all.every(([question, own]) => known.examples.get(question) === own);
  return { examples: isSame ? known.examples : new Map(all), lenders, linked, revisions };
}
