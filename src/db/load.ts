import type { Decisions } from '../core/gradebook';
import type { Reading } from '../formats/types';
import { assessmentsOf } from './classes';
import { loadClassDecisions, loadOwnDecisions } from './decisions';
import { db } from './schema';
import type { Assessment, SchoolClass } from './types';

/** One assessment as stored, with what is listed about its class. */
export interface OpenAssessment {
  schoolClass: SchoolClass;
  assessments: Assessment[];
  assessment: Assessment;
  reading: Reading;
  decisions: Decisions;
}

/** An assessment's contents, without what it shares with its class. */
export interface QuizContents {
  assessment: Assessment;
  reading: Reading;
  own: Decisions;
}

function inOneRead<Result>(read: () => Promise<Result>): Promise<Result> {
  return db.transaction('r', [db.classes, db.assessments, db.readings, db.decisions, db.ideas], read);
}

/** Many small reads take much less time together, and see one moment. `read` may wait for nothing but the database. */
export function readingTogether<Result>(read: () => Promise<Result>): Promise<Result> {
  return db.transaction('r', [db.classes, db.assessments, db.decisions, db.bank, db.keptAnswers, db.results], read);
}

/** Whatever in `known` is still current is not read again, and stays the same object. */
async function contentsOf(assessment: Assessment, known?: Partial<QuizContents>): Promise<QuizContents | undefined> {
  const { id, revision, decisionsRevision } = assessment;
  const [stored, own] = await Promise.all([
    known?.assessment?.revision === revision ? known : db.readings.get(id),
    (known?.assessment?.decisionsRevision === decisionsRevision && known.own) || loadOwnDecisions(id),
  ]);
  return stored?.reading && { assessment, reading: stored.reading, own };
}

export async function loadReading(assessmentId: string): Promise<Reading | undefined> {
  return (await db.readings.get(assessmentId))?.reading;
}

/** Reuses the reading in `previous` where it is still current. Undefined where there is no such assessment. */
export function openAssessment(id: string, previous?: OpenAssessment): Promise<OpenAssessment | undefined> {
  return inOneRead(async () => {
    const assessment = await db.assessments.get(id);
    if (!assessment) return undefined;
    const [schoolClass, assessments, contents, shared] = await Promise.all([
      db.classes.get(assessment.classId),
      assessmentsOf(assessment.classId),
      contentsOf(assessment, previous),
      loadClassDecisions(assessment.classId),
    ]);
    if (!schoolClass || !contents) return undefined;
    const decisions = new Map([...shared, ...contents.own]);
    return { schoolClass, assessments, assessment, reading: contents.reading, decisions };
  });
}

/** A class at one moment: its assessments, the earliest first, what they share, and the contents of all but `except`. */
export function readClass(
  classId: string,
  known: ReadonlyMap<string, QuizContents>,
  except?: string,
): Promise<{ assessments: Assessment[]; shared: Decisions; contents: QuizContents[] }> {
  return inOneRead(async () => {
    const [assessments, shared] = await Promise.all([assessmentsOf(classId), loadClassDecisions(classId)]);
    const contents = await Promise.all(
      assessments.filter(({ id }) => id !== except).map((each) => contentsOf(each, known.get(each.id))),
    );
    return { assessments, shared, contents: contents.filter((each) => each !== undefined) };
  });
}

/** About how many answers a quiz has, without reading them. */
export async function answerCountOf(id: string): Promise<number> {
  const { members = [], questions = [] } = (await db.outlines.get(id))?.outline ?? {};
  return members.length * questions.length;
}
