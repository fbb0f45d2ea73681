import { greatest } from 'd3-array';
import { isUnplaced, type Answer, type Question } from '../gradebook';
import type { Meanings } from '../vectors';
import { evidenceOf } from './evidence';
import { readIdeas, type IdeaFits } from './ideas';
import { readRightness, type Rightness } from './rightness';
import { spaceOf, type Space } from './space';
import { TUNED } from './tuned';

/** What the reader makes of one question's answers. */
export interface Reading extends Rightness {
  space: Space;
  ideas: IdeaFits[];
  /** By answer: the idea that an undecided one reads as, if any. */
  readAs: (IdeaFits | undefined)[];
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
export function readAnswers(question: Question, answers: readonly Answer[], meanings?: Meanings): Reading {
  const texts = answers.map(({ text }) => text);
  const space =  spaceFor(question, texts, meanings);
  const evidence = evidenceOf(question, answers, space.examples);
  const { chances, support } = readRightness(space, evidence);
  const ideas = readIdeas(space, evidence, question);
  // Without a right answer to go by, the chances rest on the class's agreement, and a class may agree on an error.
  const agrees = ({ verdict, fits }: IdeaFits, row: number): boolean =>
    !support ||
    verdict === 'unknown' ||
    fits[row] === 1 ||
    (verdict === 'right' ? chances[row] : 1 - chances[row]) > TUNED.leastAgreement;
  const readAs = answers.map((answer, row) => {
    if (!isUnplaced(answer)) return undefined;
    const candidates = ideas.filter((idea) => idea.fits[row] >= TUNED.leastFit && agrees(idea, row));
    return greatest(candidates, ({ fits }) => fits[row]);
  });
  return { space, chances, support, ideas, readAs };
}
