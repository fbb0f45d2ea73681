import type { Answer, Question } from '../gradebook';
import type { Meanings } from '../vectors';
import { evidenceOf, type Evidence } from './evidence';
import { readIdeas, type IdeaFits } from './ideas';
import { keptForTexts } from './kept';
import { readRightness, type Rightness } from './rightness';
import { spaceOf, type Space } from './space';

/** The reader, once it has read one question's answers. */
export interface Reader extends Rightness {
  space: Space;
  evidence: Evidence[];
  ideas: IdeaFits[];
}

const spaceFor = keptForTexts(spaceOf);

/** Reads answers against their question's scheme, and against whatever has been decided about any of them. */
export function readAnswers(question: Question, answers: readonly Answer[], meanings?: Meanings): Reader {
  const space = spaceFor(question, answers, meanings);
  const evidence = evidenceOf(question, answers, space.examples);
  return { space, evidence, ...readRightness(space, evidence), ideas: readIdeas(space, evidence, question) };
}
