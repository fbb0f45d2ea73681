import { CLICKERS, decided, promptOf, type Clicker, type Question } from '../../gradebook';
import { seededRandom, shuffled } from '../../math';
import type { Mask } from '../../privacy';
import { plainName } from '../names';
import type { Card } from '../types';
import type { ClickerQuiz } from './candidates';
import { draftOptions, type Options } from './draft';

export const MOST_OPTIONS = 5;

/** The class sees `shown`. Edits start from `written`, which has its names in it. */
export interface ClickerForms {
  shown: Clicker;
  written: Clicker;
  /** The wrong ideas that it lacks, with their names in. Some may be true. */
  spare: string[];
}

/** In an order that gives nothing away. */
function drafted(question: Question, { right, wrong }: Options): Clicker {
  const prompt = promptOf(question);
  const options = [right, ...wrong].map((text, at) => ({ text, right: at === 0 }));
  return { prompt, options: shuffled(options, seededRandom(prompt.length + right.length)) };
}

/** The question's clicker question, as the teacher left it or else drafted from all its `cards`. A draft may not be complete. */
export function clickerOf(quiz: ClickerQuiz, question: Question, cards: readonly Card[], mask: Mask): ClickerForms {
  const draft = draftOptions(quiz, question, cards, mask);
  const written = decided(quiz.decisions, CLICKERS).get(question.id) ?? drafted(question, draft);
  const taken = new Set(written.options.map(({ text }) => plainName(text)));
  const prompt = [question.text, promptOf(question)].includes(written.prompt) ? written.prompt : mask(written.prompt);
  return {
    written,
    shown: { prompt, options: written.options.map(({ text, right }) => ({ text: mask(text), right })) },
    spare: [...draft.wrong, ...draft.spare].filter((text) => !taken.has(plainName(text))),
  };
}

export function isComplete({ options }: Clicker): boolean {
  return options.length > 1 && options.every(({ text }) => text !== '');
}

export function optionLetter(position: number): string {
  return String.fromCharCode(65 + position);
}
