// The examples that a quiz's known questions get from other quizzes.
import { group, sort } from 'd3-array';
import { chooseExamples, lessonsOf, type LentExamples } from '../../core/bank';
import {
  answersByQuestion,
  applyDecisions,
  decided,
  KNOWN_QUESTIONS,
  type Decisions,
  type Example,
} from '../../core/gradebook';
import { fingerprintOf } from '../../core/math';
import { compareText } from '../../core/text';
import { keptAnswersOf, lendersOf, quizzesOf, type Lender } from '../../db/bank/lenders';
import { bankStamp } from '../../db/bank/upkeep';
import { loadOwnDecisions } from '../../db/decisions';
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

/** The examples are chosen from so many of the latest, so that a question set for years opens no slower. */
const ENOUGH_LESSONS = 1000;

/** For each linked question: what its lenders teach, the earliest first. */
async function latestLessons(
  lenders: Lender[][],
  quizzes: Map<string, Assessment>,
  read: LessonReader,
): Promise<Example[][]> {
  const taught = lenders.map((): Example[] => []);
  const loans = group(
    lenders.flatMap((own, link) => own.map(([quiz, question]) => ({ quiz, question, link }))),
    ({ quiz }) => quiz,
  );
  for (const quiz of sort(quizzes.values(), ({ date }) => date).reverse()) {
    const wanted = loans.get(quiz.id)?.filter(({ link }) => taught[link].length < ENOUGH_LESSONS) ?? [];
    if (wanted.length === 0) continue;
    const lessons = await lessonsIn(
      quiz,
      wanted.map(({ question }) => question),
      read,
    );
    for (const { question, link } of wanted) taught[link].unshift(...(lessons.get(question) ?? []));
  }
  return taught;
}

function linksIn(decisions: Decisions): { question: string; lineage: string }[] {
  return [...decided(decisions, KNOWN_QUESTIONS)]
    .flatMap(([question, { lineage, detached }]) => (detached ? [] : { question, lineage }))
    .sort((a, b) => compareText(a.question, b.question));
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
  const links = linksIn(decisions);
  if (links.length === 0) return undefined;
  const lineages = links.map(({ lineage }) => lineage);
  const linked = JSON.stringify([links, await stamp()]);
  const lenders = known?.linked === linked ? known.lenders : await lendersOf(lineages, assessmentId);
  const quizzes = await quizzesOf(lenders.flat());
  const revisions = Array.from(quizzes.values(), revisionOf).join();
  if (known?.linked === linked && known.revisions === revisions) return known;

  const taught = await latestLessons(lenders, quizzes, read);
  const kept = await keptAnswersOf(lineages);
  const all = links.map(({ question }, at): [string, Example[]] => {
    const [now, before] = [chooseExamples([...kept[at], ...taught[at]]), known?.examples.get(question)];
    return [question, before && JSON.stringify(before) === JSON.stringify(now) ? before : now];
  });
  const isSame =
    known?.examples.size === all.length && all.every(([question, own]) => known.examples.get(question) === own);
  return { examples: isSame ? known.examples : new Map(all), lenders, linked, revisions };
}

/** New whenever these quizzes may be lent other examples. It reads no quiz's answers. */
export async function lentStamp(quizzes: Assessment[]): Promise<string> {
  const known = await Promise.all(quizzes.map(({ id }) => loadOwnDecisions(id, KNOWN_QUESTIONS)));
  const lineages = [...new Set(known.flatMap(linksIn).map(({ lineage }) => lineage))];
  const [lenders, kept] = await Promise.all([lendersOf(lineages), keptAnswersOf(lineages)]);
  return fingerprintOf([lenders, Array.from((await quizzesOf(lenders.flat())).values(), revisionOf), kept]);
}
