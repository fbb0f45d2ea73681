// The other questions of a lineage, from whose answers a linked question learns.
import type { Example } from '../../core/gradebook';
import { db } from '../schema';
import type { Assessment } from '../types';
import { NO_QUIZ } from './entries';
import { byId } from './schemes';

export type Lender = [assessmentId: string, question: string];

/** For each lineage, its questions in every quiz but `except`. It reads keys only. */
export async function lendersOf(lineages: string[], except?: string): Promise<Lender[][]> {
  const keys = await Promise.all(lineages.map((lineage) => db.bank.where({ lineage }).primaryKeys()));
  return keys.map((all) => all.filter(([quiz]) => quiz !== except && quiz !== NO_QUIZ));
}

/** The lenders' quizzes, by id. */
export async function quizzesOf(lenders: Lender[]): Promise<Map<string, Assessment>> {
  return byId(await db.assessments.bulkGet([...new Set(lenders.map(([quiz]) => quiz))]));
}

/** For each lineage, the nameless answers that deleted quizzes left. */
export async function keptAnswersOf(lineages: string[]): Promise<Example[][]> {
  return (await db.keptAnswers.bulkGet(lineages)).map((kept) => kept?.examples ?? []);
}
