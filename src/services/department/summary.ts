import type { Trend } from '../../core/followup';
import { periodsOf, type Period, type Student } from '../../core/gradebook';
import type { OnProgress } from '../../core/progress';
import { classGate } from '../../db/class-gate';
import { assessmentsOf } from '../../db/classes';
import { rememberedReading } from '../../db/results';
import type { SchoolClass } from '../../db/types';
import { trendsIn, trendsStamp } from '../ideas';
import { loadTerm, type TermEntry } from '../term';
import { tallyOf, type Tally } from './tally';

export interface IdeaSummary {
  /** The same in every class that has this very idea. */
  key: string;
  /** None while it goes by a student's words. */
  name?: string;
  isPoint: boolean;
  /** Where it was first held. */
  origin: { quiz: string; question: string; card?: string; text: string };
  /** The dates of the first and the last quiz that show it or retest it. */
  dates: [number, number];
  /** By period. There is none for a period that was not asked. */
  tallies: (Tally | undefined)[];
}

/** All that leaves a class for the department's page. It holds no student's words, and every text has passed the gate. */
export interface ClassSummary {
  id: string;
  name: string;
  /** A class that is not divided has one, with no name. */
  periods: string[];
  ideas: IdeaSummary[];
}

type NamedClass = Pick<SchoolClass, 'id' | 'name'>;

/** A student who has changed periods counts once, in the latest. */
function periodsThrough(term: readonly TermEntry[]): Pick<Period, 'name' | 'students'>[] {
  const students = new Map<string, Student>();
  for (const student of term.flatMap(({ gradebook }) => gradebook.students))
    if (student.section || !students.has(student.id)) students.set(student.id, student);
  const periods = periodsOf([...students.values()], term.at(0)?.decisions ?? new Map());
  return periods.length > 0 ? periods : [{ name: '', students: new Set(students.keys()) }];
}

async function summarise({ id, name }: NamedClass, onProgress?: OnProgress): Promise<ClassSummary> {
  const trends = await trendsIn(id, onProgress);
  const [term, mask] = await Promise.all([loadTerm(id), classGate(id)]);
  const periods = periodsThrough(term);
  const quizzes = new Map(term.map((quiz) => [quiz.assessment.id, quiz]));

  function summarised(trend: Trend): IdeaSummary | [] {
    const first = trend.sightings.find(({ wrongAt }) => wrongAt);
    const [quiz, last] = [first, trend.sightings.at(-1)].map((each) => each && quizzes.get(each.assessment.id));
    const question = quiz?.gradebook.questions.find((each) => each.id === first?.wrongAt?.question);
    if (!quiz || !last || !question) return [];
    return {
      key: trend.key,
      name: trend.quoted ? undefined : mask(trend.name),
      isPoint: trend.isPoint,
      origin: {
        quiz: quiz.assessment.id,
        question: question.id,
        card: first?.wrongAt?.card,
        text: mask(question.text || question.id),
      },
      dates: [quiz.assessment.date, last.assessment.date],
      tallies: periods.map(({ students }) => tallyOf(trend, students)),
    };
  }
  return {
    id,
    name: mask(name),
    periods: periods.map((period) => mask(period.name)),
    ideas: trends.flatMap(summarised),
  };
}

/** It is kept among the results of the class's first quiz, which go when any of its quizzes is deleted. */
export async function summaryOf(schoolClass: NamedClass, onProgress?: OnProgress): Promise<ClassSummary> {
  const first = (await assessmentsOf(schoolClass.id)).at(0);
  return rememberedReading(
    { assessmentId: first?.id ?? '', name: 'department' },
    async () => schoolClass.name + (await trendsStamp(schoolClass.id)),
    () => summarise(schoolClass, onProgress),
  );
}
