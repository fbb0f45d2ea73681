import type { Decisions } from '../gradebook/decisions';
import type { Gradebook } from '../gradebook/types';

/** One assessment of a class's term, with the teacher's decisions applied. */
export interface Quiz {
  assessment: { id: string; title: string };
  gradebook: Gradebook;
  decisions: Decisions;
}
