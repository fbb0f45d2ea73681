// A class's ideas beyond one quiz. These read the database, so they wait until every decision is stored.
import { rollup } from 'd3-array';
import { followIdeas, linkOffers, type LinkOffer, type ReadQuiz, type Trend } from '../core/followup';
import { answersByQuestion, type Gradebook, type Quiz } from '../core/gradebook';
import { examplesOf, holdingsOf, quotedIdeas, suggestIdeas, type Suggestion } from '../core/ideas';
import { fingerprintOf } from '../core/math';
import type { OnProgress } from '../core/progress';
import { assessmentsOf, loadClass } from '../db/classes';
import { readingTogether } from '../db/load';
import { remembered } from '../db/results';
import type { Assessment } from '../db/types';
import { lentStamp } from './bank/lent';
import { groupsIn, lastTimeStamp } from './groups';
import { loadTerm } from './term';

/** What the rest of the class says about one quiz's ideas. */
export interface ClassIdeas {
  suggestions: Suggestion[];
  /** By idea id: in how many of the class's other quizzes somebody holds it. */
  elsewhere: Map<string, number>;
}

interface Digest {
  stamp: string;
  examples: Gradebook;
  examplesStamp: string;
  ideas: Set<string>;
}

const digests = new WeakMap<Gradebook, Digest>();

function digestOf({ gradebook }: Quiz): Digest {
  const known = digests.get(gradebook);
  if (known) return known;
  const examples = examplesOf(gradebook);
  const digest = {
    stamp: fingerprintOf(gradebook),
    examples,
    examplesStamp: fingerprintOf(examples.answers),
    ideas: new Set(gradebook.answers.flatMap(({ ideas = [] }) => ideas)),
  };
  digests.set(gradebook, digest);
  return digest;
}

/** A quiz's suggestions rest on its own answers and on the other quizzes' examples, and on nothing else of theirs. */
function suggestionsFor(quiz: Quiz, term: Quiz[]): Promise<Suggestion[]> {
  const others = term
    .filter((other) => other !== quiz)
    .map(digestOf)
    .filter(({ examples }) => examples.answers.length > 0);
  const quoted = quotedIdeas(quiz.decisions);
  const heldQuoted = [quiz, ...term].flatMap((one) => [...digestOf(one).ideas].filter((idea) => quoted.has(idea)));
  const stamp = fingerprintOf([digestOf(quiz).stamp, heldQuoted, others.map(({ examplesStamp }) => examplesStamp)]);
  return remembered({ assessmentId: quiz.assessment.id, name: 'suggestions', stamp }, () =>
    suggestIdeas(
      quiz.gradebook,
      others.map(({ examples }) => examples),
      { quoted },
    ),
  );
}

export async function classIdeasFor({ id, classId }: Assessment): Promise<ClassIdeas> {
  const term = await loadTerm(classId);
  const open = term.find(({ assessment }) => assessment.id === id);
  const held = term.flatMap((quiz) => (quiz === open ? [] : [...digestOf(quiz).ideas]));
  return {
    suggestions: open ? await suggestionsFor(open, term) : [],
    elsewhere: rollup(held, (same) => same.length, String),
  };
}

/** The class's quizzes with their holdings, just as their own screens have them. With `last`, none after that one. */
async function readTerm(classId: string, last?: string, onProgress?: OnProgress): Promise<ReadQuiz[]> {
  const term = await loadTerm(classId);
  const wanted = term.slice(0, term.findIndex(({ assessment }) => assessment.id === last) + 1 || term.length);
  let done = 0;
  // All at once, or each quiz's reading of the database would wait for the last one's writing.
  return Promise.all(
    wanted.map(async (quiz) => {
      const questions = answersByQuestion(quiz.gradebook).filter(([{ kind }]) => kind !== 'marks');
      const [groups, suggestions] = await Promise.all([
        groupsIn(quiz.assessment.id, questions, 'as last time'),
        suggestionsFor(quiz, term),
      ]);
      onProgress?.(++done / wanted.length);
      return { ...quiz, holdings: holdingsOf(quiz, groups, suggestions) };
    }),
  );
}

/** A class's ideas over its term, with every follow-up. */
export async function trendsIn(classId: string, onProgress?: OnProgress): Promise<Trend[]> {
  return followIdeas(await readTerm(classId, undefined, onProgress));
}

/** New whenever `trendsIn` may give something else. It reads no quiz's answers. */
export function trendsStamp(classId: string): Promise<string> {
  return readingTogether(async () => {
    const [schoolClass, quizzes] = await Promise.all([loadClass(classId), assessmentsOf(classId)]);
    const others = await Promise.all([lentStamp(quizzes), ...quizzes.map(({ id }) => lastTimeStamp(id))]);
    return fingerprintOf([schoolClass?.revision, quizzes, others]);
  });
}

/** The ideas of the earlier quizzes, with this quiz's follow-ups of them, and the links that it may lack. */
export interface Retests {
  trends: Trend[];
  offers: LinkOffer[];
}

export async function retestsIn({ id, classId }: Assessment, onProgress?: OnProgress): Promise<Retests> {
  const term = await readTerm(classId, id, onProgress);
  if (term.at(-1)?.assessment.id !== id) return { trends: [], offers: [] };
  const trends = followIdeas(term, id).filter(({ sightings }) =>
    sightings.some(({ assessment, held }) => assessment.id !== id && held.length > 0),
  );
  return { trends, offers: linkOffers(term) };
}
