// What the bank knows of a quiz's questions.
import { identitiesOf, linkOf, QuizSchemes, recognise, type Offer } from '../../core/bank';
import {
  latestOf,
  mayShowIdeas,
  type Change,
  type Decisions,
  type Gradebook,
  type Question,
} from '../../core/gradebook';
import { db } from '../schema';
import type { Assessment, BankEntry } from '../types';
import { lineageFrom } from './entries';
import { schemeReader, type LatestScheme } from './schemes';

export interface Known extends Offer, Pick<LatestScheme, 'from' | 'pickedIn' | 'marked'> {
  /** It is beyond doubt the same question. */
  sure: boolean;
}

/**
 * The questions that another quiz, or the bank itself, has a scheme for. `questions` are all of the quiz's, as read. It reads
 * only the entries with their keys, so its time does not grow with the bank.
 */
export async function knownQuestions(
  { id, classId, title }: Pick<Assessment, 'id' | 'classId' | 'title'>,
  questions: Question[],
  decisions: Decisions,
  only?: string,
): Promise<Known[]> {
  if ((await db.classes.get(classId))?.invented) return [];
  const others = await Promise.all([
    db.bank.where('assessmentId').below(id).limit(1).primaryKeys(),
    db.bank.where('assessmentId').above(id).limit(1).primaryKeys(),
  ]);
  if (others.flat().length === 0) return [];

  const { byQuestion, company } = identitiesOf(questions, title);
  const asked = questions.flatMap((question) => {
    const [identity, lineage] = [byQuestion.get(question.id), linkOf(decisions, question.id)?.lineage];
    const isWanted = mayShowIdeas(question) && (only ?? question.id) === question.id;
    return isWanted && identity && (lineage ?? identity.key) ? { question, identity, lineage } : [];
  });
  const stored = await Promise.all(
    asked.map(({ identity: { key }, lineage }) => db.bank.where(lineage ? { lineage } : { key }).toArray()),
  );
  const matches = asked.flatMap(({ question, identity, lineage = lineageFrom(id, identity.tag) }, at) => {
    const askings = stored[at].filter((entry) => entry.assessmentId !== id && !entry.deleted);
    const inLineage = (wanted: string): BankEntry[] => askings.filter((entry) => entry.lineage === wanted);
    const match =
      inLineage(lineage).length > 0 ? { lineage, sure: true } : recognise(question, identity, company, askings);
    return match ? { ...match, question: question.id, entries: inLineage(match.lineage) } : [];
  });
  if (matches.length === 0) return [];
  const schemeOf = await schemeReader(
    matches.flatMap(({ entries }) => entries),
    classId,
  );
  return matches.map(({ entries, ...match }) => {
    const { parts, ideas, from, pickedIn, marked } = schemeOf(entries);
    return { ...match, parts: parts.map(({ part }) => part), ideas, from, pickedIn, marked };
  });
}

/** The decisions by which a new quiz takes its copy of each scheme that is surely its own. */
export async function copiesFor(
  assessment: Pick<Assessment, 'id' | 'classId' | 'title'>,
  filed: Gradebook,
  ofClass: Decisions,
  only?: string,
): Promise<Change[]> {
  const schemes = new QuizSchemes(filed, ofClass);
  const known = await knownQuestions(assessment, filed.questions, ofClass, only);
  return latestOf(known.filter(({ sure }) => sure).flatMap((offer) => schemes.take(offer).changes));
}
