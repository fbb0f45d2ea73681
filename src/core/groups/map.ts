import type { Answer, Question } from '../gradebook/types';
import type { QuestionGroups } from './types';

export interface MapPoint {
  student: string;
  /** From 0 to 1. */
  x: number;
  y: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A place on a square for every answer that is not blank. */
export function mapAnswers(_question: Question, _answers: readonly Answer[], groups: QuestionGroups): MapPoint[] {
  const parts = [...groups.groups.map(({ students }) => students), groups.ungrouped];
  const side = Math.ceil(Math.sqrt(parts.length));
  const largest = Math.max(...parts.map((part) => part.length));
  return parts.flatMap((students, part) =>
    students.map((student, rank) => {
      const radius = 0.4 * Math.sqrt((rank + 0.5) / largest);
      return {
        student,
        x: ((part % side) + 0.5 + radius * Math.cos(rank * GOLDEN_ANGLE)) / side,
        y: (Math.floor(part / side) + 0.5 + radius * Math.sin(rank * GOLDEN_ANGLE)) / side,
      };
    }),
  );
}
