import type { Answer, Question } from '../gradebook';
import type { Meanings } from '../vectors';
import { evidenceOf, type Evidence } from './evidence';
import { readIdeas, type IdeaFits } from './ideas';
import { readRightness, type Rightness } from './rightness';
import { spaceOf, type Space } from './space';

/** The reader, once it has read one question's answers. */
export interface Reader extends Rightness {
  space: Space;
  evidence: Evidence[];
  ideas: IdeaFits[];
}

let last: { texts: string[]; asked: string; space: Space } | undefined;

/** A decision changes no text, and reading the texts is most of the work, so the last question's are kept. */
function spaceFor(question: Question, texts: string[], meanings?: Meanings): Space {
  const asked = JSON.stringify([question.text, question.reference, question.examples, meanings?.size]);
  const isSame =
    last?.asked === asked && last.texts.length === texts.length && last.texts.every((text, at) => text === texts[at]);
  if (!last || !isSame) last = { texts, asked, space: spaceOf(question, texts, meanings) };
  return last.space;
}

/** Reads answers against their question's scheme, and against whatever has been decided about any of them. */
export function readAnswers(question: Question, answers: readonly Answer[], meanings?: Meanings): Reader {
  const texts = answers.map(({ text }) => text);
  const space = spaceFor(question, texts, meanings);
  const evidence = evidenceOf(question, answers, space.examples);
  return { space, evidence, ...readRightness(space, evidence), ideas: readIdeas(space, evidence, question) };
}
