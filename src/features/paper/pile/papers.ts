// How far each student's paper has got.
import { group, sum } from 'd3-array';
import {
  commentOn,
  sectionKey,
  studentsLeftIn,
  type Decisions,
  type Gradebook,
  type Period,
  type Student,
} from '../../../core/gradebook';

export interface Progress {
  standing: 'left' | 'begun' | 'done' | 'absent';
  /** How many of its answers have a mark, and their sum. */
  marked: number;
  total: number;
}

/** Everybody who might hand in a paper, the absent too. */
export function classOf(filed: Gradebook, decisions: Decisions, period?: Period): Student[] {
  const isInPeriod = ({ section }: Student): boolean =>
    !period || (period.sections.length > 0 ? period.sections.includes(sectionKey(section)) : !sectionKey(section));
  return studentsLeftIn(filed, decisions).filter(isInPeriod);
}

/** By student id. One who has no answers in the `gradebook` is absent. */
export function progressIn(gradebook: Gradebook, decisions: Decisions): (student: string) => Progress {
  const answers = group(gradebook.answers, ({ student }) => student);
  return (student) => {
    const own = answers.get(student);
    if (!own) return { standing: 'absent', marked: 0, total: 0 };
    const marked = own.filter(({ score }) => score !== null).length;
    const isBegun = marked > 0 || own.some((answer) => answer.ideas || commentOn(answer, decisions));
    const standing = marked === own.length ? 'done' : isBegun ? 'begun' : 'left';
    return { standing, marked, total: sum(own, ({ score }) => score) };
  };
}
