import { group } from 'd3-array';
import { referencesOf, type Example, type Question } from '../gradebook';
import { compareText, contentStemsOf, countUses } from '../text';
import { sampleOf } from './rows';

/** Examples are about something else if the class uses under this share of their words, and they have enough to tell. */
const FAMILIAR = 0.25;
const ENOUGH_WORDS = 4;

/**
 * The model answers and the examples of a question. An idea whose examples have hardly a word in common with the
 * question and its answers is left out, so that a pack about the wrong subject neither finds nor hides anything.
 */
export function examplesFor(question: Question, answers: readonly string[]): Example[] {
  const models = referencesOf(question).map((text): Example => ({ text, model: true }));
  if (!question.examples) return models;
  const used = countUses([question.text, ...sampleOf(answers)].map(contentStemsOf));
  const isForeign = (examples: Example[], enough = ENOUGH_WORDS): boolean => {
    const words = examples.flatMap(({ text }) => contentStemsOf(text));
    return words.length >= enough && words.filter((word) => used.has(word)).length < FAMILIAR * words.length;
  };
  if (isForeign(question.examples)) {
    const theirs = countUses(question.examples.map(({ text }) => contentStemsOf(text)));
    const cameWithThem =
      isForeign(models, 1) && models.some(({ text }) => contentStemsOf(text).some((word) => theirs.has(word)));
    return cameWithThem ? [] : models;
  }
  const sets = [...group(question.examples, ({ ideas }) => ideas?.join()).values()];
  const kept = sets.filter((examples) => !isForeign(examples)).flat();
  // They come in the order of their ideas' ids, which are random.
  return [...models, ...kept.sort((a, b) => compareText(a.text, b.text))];
}
