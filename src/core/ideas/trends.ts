import { isInPile, questionsById, type Quiz, type Student } from '../gradebook';
import type { Finding } from './types';

/** Who showed an idea in one quiz. */
export interface Sighting {
  assessmentId: string;
  title: string;
  held: Student[];
  /** Others, whose answers only resemble its examples. */
  suggested: Student[];
}

/** What one quiz adds to the trends. */
export interface QuizSightings {
  assessment: Quiz['assessment'];
  /** The ids of the students who took it. */
  took: string[];
  /** By idea id. */
  ideas: Map<string, Pick<Sighting, 'held' | 'suggested'> & { name: string }>;
}

export interface Trend {
  key: string;
  name: string;
  /** One per quiz, the earliest first. */
  sightings: Sighting[];
}

export function sightingsOf(
  { assessment: { id, title }, gradebook }: Quiz,
  findings: readonly Finding[],
): QuizSightings {
  const students = new Map(gradebook.students.map((student) => [student.id, student]));
  const named = (ids: string[]): Student[] => ids.flatMap((student) => students.get(student) ?? []);
  const questions = questionsById(gradebook);
  const read = gradebook.answers.filter((answer) => !isInPile(answer, questions.get(answer.question)));
  return {
    assessment: { id, title },
    took: [...new Set(read.map(({ student }) => student))],
    ideas: new Map(
      findings.flatMap(({ idea, name, students, perhaps }) =>
        idea === undefined ? [] : [[idea, { name, held: named(students), suggested: named(perhaps) }]],
      ),
    ),
  };
}

/** Every idea that somebody holds where it is not right, followed from quiz to quiz. */
export function trendsOf(term: readonly QuizSightings[]): Trend[] {
  const names = new Map(
    term.flatMap(({ ideas }) => [...ideas].flatMap(([key, { name, held }]) => (held.length > 0 ? [[key, name]] : []))),
  );
  return Array.from(names, ([key, name]) => ({
    key,
    name,
    sightings: term.map(({ assessment, ideas }) => {
      const { held = [], suggested = [] } = ideas.get(key) ?? {};
      return { assessmentId: assessment.id, title: assessment.title, held, suggested };
    }),
  }));
}
