import { group } from 'd3-array';
import {
  allAnswersOf,
  FIRST_SITTING,
  keyOf,
  originOf,
  sittingOf,
  type Answer,
  type Gradebook,
  type Origin,
} from '../../core/gradebook';
import type { RosterEntry } from '../types';

/** One sitting's answers, with the total that the file states for it. */
export interface Paper {
  student: string;
  sitting: string;
  answers: Answer[];
  total?: number;
  outOf?: number;
}

const paperKey = ({ student, sitting = FIRST_SITTING }: Origin): string => keyOf(student, sitting);

/** Every sitting, by `paperKey`. One that a merge has put together from two has no stated total. */
export function papersOf(gradebook: Gradebook, roster: readonly RosterEntry[]): Map<string, Paper> {
  const stated = new Map(
    roster.flatMap(({ student, sittings = [] }) => sittings.map((sitting) => [keyOf(student, sitting.id), sitting])),
  );
  const papers = new Map<string, Paper>();
  for (const [key, answers] of group(allAnswersOf(gradebook), paperKey)) {
    const [origin, ...others] = new Set(answers.map((answer) => paperKey(originOf(answer))));
    const { total, outOf } = stated.get(origin) ?? {};
    const [first] = answers;
    const paper = { student: first.student, sitting: sittingOf(first), answers, outOf };
    papers.set(key, others.length === 0 ? { ...paper, total } : paper);
  }
  return papers;
}
