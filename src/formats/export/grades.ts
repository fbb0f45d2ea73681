// Each student's grade as it was and as it will be, whichever gradebook it goes to.
import { group, max, rollup } from 'd3-array';
import { plural } from '../../core/figures';
import {
  applyDecisions,
  countedSittings,
  decided,
  isExcused,
  questionsById,
  SENT_GRADES,
  UNCOUNTED,
  type Decisions,
  type Gradebook,
  type Question,
  type SentGrade,
  type Student,
} from '../../core/gradebook';
import type { Reading } from '../types';
import { baselineOf, fullMarksOf } from './baseline';
import { guessesUnder } from './guesses';
import { papersOf } from './papers';
import { regrade, rounded, type Graded, type Marking, type Regraded, type Share } from './regrade';

export interface StudentGrade {
  student: Student;
  /** These three are on the gradebook item's scale. */
  points: number;
  outOf: number;
  filed?: number;
  /** The best of the sittings that do not count. */
  otherSitting?: number;
  /** The sitting that counts, and its grade on the file's scale. */
  sitting: string;
  regraded: Regraded;
  /** How many of the counted questions the student has no entry for. */
  missing: number;
  sent: readonly SentGrade[];
}

export interface ClassGrades {
  grades: StudentGrade[];
  unfinished: { student: Student; why: string }[];
  /** The questions that count. */
  counted: Question[];
  /** What the quiz is out of, before any scaling to the gradebook item. Unset where that would be a guess. */
  quizOutOf?: number;
  /** The questions whose guessed maximum some grade would be built on. */
  guessed: Question[];
}

/** On the scale of an item that is out of `outOf`, where the teacher has given that. */
export function scaled(share: Share, outOf = share.outOf): number {
  return outOf === share.outOf || share.outOf <= 0 ? share.points : rounded((share.points * outOf) / share.outOf);
}

export function countedQuestions({ questions }: Gradebook, decisions: Decisions): Question[] {
  return questions.filter(({ id, worthNothing }) => !worthNothing && !decided(decisions, UNCOUNTED).has(id));
}

/** By student: how many of the counted questions the file excuses them from. */
function excusals({ gradebook }: Reading, counted: Map<string, Question>): Map<string, number> {
  return rollup(
    gradebook.answers.filter((answer) => isExcused(answer) && counted.has(answer.question)),
    ({ length }) => length,
    ({ student }) => student,
  );
}

function whyNoGrade(own: Graded | undefined, excusedFrom = 0): string | undefined {
  // Only the system that excused them knows what the rest is worth.
  if (excusedFrom > 0 && own?.filed.total === undefined) return `Excused from ${plural(excusedFrom, 'question')}`;
  if (!own) return 'No answers or marks';
  return own.regraded.marks === undefined ? undefined : own.regraded.unfinished;
}

/** The grades that a student's other sittings have, or had in the file. */
function otherGrades(own: Graded, sittings: Graded[], earlierTotal?: number): Share[] {
  const others = sittings.filter((other) => other !== own).map(({ regraded }) => regraded);
  // A quiz in storage format 1 kept no more of them than the best total.
  const recalled = earlierTotal === undefined || others.length > 0 ? [] : [earlierTotal];
  const { outOf } = own.regraded.filed ?? own.regraded;
  return [
    ...others.flatMap((other) => [other, other.filed ?? other]),
    ...recalled.map((points) => ({ points, outOf })),
  ];
}

/** `outOf` is the gradebook item's maximum, where the teacher has given it. */
export function gradesOf(reading: Reading, decisions: Decisions, outOf?: number): ClassGrades {
  const gradebook = applyDecisions(reading.gradebook, decisions);
  const { roster } = reading.source;
  const papers = papersOf(gradebook, roster);
  const baseline = baselineOf(reading, decisions, questionsById(gradebook));
  const questions = countedQuestions(gradebook, decisions);
  const counted = questionsById({ ...gradebook, questions });
  const marking: Marking = { baseline, counted, fullMarks: fullMarksOf(papers.values(), (id) => counted.get(id)?.max) };

  const counting = countedSittings(gradebook);
  const byStudent = group(papers, ([, { student }]) => student);
  const earlierTotals = new Map(roster.map(({ student, earlierTotal }) => [student, earlierTotal]));
  const excused = excusals(reading, counted);
  const grades: StudentGrade[] = [];
  const unfinished: ClassGrades['unfinished'] = [];
  const graded: Graded[] = [];

  for (const student of gradebook.students) {
    const sent = decided(decisions, SENT_GRADES).get(student.id) ?? [];
    const sittings = (byStudent.get(student.id) ?? []).map(([key, paper]): Graded => {
      const filed = baseline.papers.get(key) ?? { ...paper, total: undefined };
      return { paper, filed, regraded: regrade(paper, filed, sent, marking) };
    });
    const own = sittings.find(({ paper }) => counted.size > 0 && paper.sitting === counting.get(student.id));
    const why = whyNoGrade(own, excused.get(student.id));
    if (why) unfinished.push({ student, why });
    else if (own) {
      const { paper, regraded } = own;
      graded.push(own);
      grades.push({
        student,
        points: scaled(regraded, outOf),
        outOf: outOf ?? regraded.outOf,
        filed: regraded.filed && scaled(regraded.filed, outOf),
        otherSitting: max(otherGrades(own, sittings, earlierTotals.get(student.id)), (other) => scaled(other, outOf)),
        sitting: paper.sitting,
        regraded,
        missing: counted.size - paper.answers.filter(({ question }) => counted.has(question)).length,
        sent,
      });
    }
  }
  const hasGuess = questions.some(({ maxIsGuess }) => maxIsGuess);
  return {
    grades,
    unfinished,
    counted: questions,
    quizOutOf: max(grades, ({ regraded }) => (regraded.usesMaxima.outOf && hasGuess ? undefined : regraded.outOf)),
    guessed: guessesUnder(graded, gradebook.questions, marking, outOf),
  };
}
