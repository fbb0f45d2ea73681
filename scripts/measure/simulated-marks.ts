import { range } from 'd3-array';
import { randomBinomial, randomNormal } from 'd3-random';
import type { Answer, Gradebook } from '../../src/core/gradebook/types';
import { seededRandom } from '../../src/core/math/random';

export interface MarksPlan {
  students: number;
  questions: number;
  /** Question n belongs to topic n modulo this. With 1, the class has a single ability. */
  topics: number;
  /** The correlation between a student's abilities in two topics. */
  related?: number;
  /** The usual slope of a question's logistic curve. */
  sharpness?: number;
  /** The standard deviation of the questions' difficulty. */
  difficulties?: number;
  /** The chance of guessing a mark. */
  guessing?: number;
  /** The share of questions that are out of 5, not 1. */
  partialCredit?: number;
  /** The share of answers that are missing. */
  gaps?: number;
  seed?: number;
}

/** A gradebook of marks from a logistic item response model, and the ids of each planted topic's questions. */
export function simulatedMarks(plan: MarksPlan): { gradebook: Gradebook; planted: string[][] } {
  const {
    topics,
    related = 0.3,
    sharpness = 1.5,
    difficulties = 0.8,
    guessing = 0,
    partialCredit = 0,
    gaps = 0,
    seed = 1,
  } = plan;
  const random = seededRandom(seed);
  const [normal, binomial] = [randomNormal.source(random)(), randomBinomial.source(random)];
  const students = range(plan.students).map((number) => ({ id: `S${number + 1}`, name: `S${number + 1}` }));
  const abilities = students.map(() => {
    const general = Math.sqrt(related) * normal();
    return range(topics).map(() => general + Math.sqrt(1 - related) * normal());
  });
  const answers: Answer[] = [];
  const questions = range(plan.questions).map((number) => {
    const [id, max] = [`Q${number + 1}`, random() < partialCredit ? 5 : 1];
    const [slope, difficulty] = [sharpness * (0.6 + 0.8 * random()), difficulties * normal() - 0.4];
    students.forEach((student, row) => {
      const chance = guessing + (1 - guessing) / (1 + Math.exp(slope * (difficulty - abilities[row][number % topics])));
      if (random() >= gaps)
        answers.push({ student: student.id, question: id, text: '', score: binomial(max, chance)() });
    });
    return { id, text: id, kind: 'marks' as const, max };
  });
  const planted = range(topics).map((topic) =>
    range(topic, plan.questions, topics).map((number) => questions[number].id),
  );
  return { gradebook: { students, questions, answers }, planted };
}

/** The same marks as a term of quizzes, each with the next `length` questions. */
export function asQuizzes(gradebook: Gradebook, length: number): Gradebook[] {
  return range(0, gradebook.questions.length, length).map((from) => {
    const questions = gradebook.questions.slice(from, from + length);
    const ids = new Set(questions.map(({ id }) => id));
    return { ...gradebook, questions, answers: gradebook.answers.filter(({ question }) => ids.has(question)) };
  });
}

/** One row a student and one column a question, as a teacher's own sheet has them. */
export function markSheet({ students, answers }: Gradebook): Record<string, string>[] {
  const rows = new Map(students.map(({ id }): [string, Record<string, string>] => [id, { student: id }]));
  for (const { student, question, score } of answers)
    Object.assign(rows.get(student) ?? {}, { [question]: String(score) });
  return [...rows.values()];
}
