import { range } from 'd3-array';
import { InputError } from '../errors';
import { answersByQuestion, questionsById, type Gradebook } from '../gradebook';
import type { OnProgress } from '../progress';
import type { Meanings } from '../vectors';
import { isWorded } from './evidence';
import { keyWordsOf, keyWordLikeness, wordsOf, type KeyWords } from './key-words';
import { meaningLikeness } from './meaning';
import type { Grouping, TopicInput, TopicMethod } from './methods/types';
import { pairsAmong } from './similarity';
import { poolScores, varies, withColumns, type QuestionPlace } from './table';

/** The published methods work on full matrices, and take time with the cube of the questions. */
const MOST_QUESTIONS = 300;
const MOST_CELLS = 1e6;

export interface PooledInput extends TopicInput {
  questions: QuestionPlace[];
  keyWords: KeyWords[];
}

/** `meanings` holds the vectors of `questionTextsOf(gradebooks)`. Without them, wording is matched by its words alone. */
export function poolAssessments(gradebooks: readonly Gradebook[], meanings?: Meanings): PooledInput {
  const { questions, ...table } = poolScores(gradebooks);
  const words = gradebooks.map(
    (gradebook) =>
      new Map(answersByQuestion(gradebook).map(([question, answers]) => [question.id, wordsOf(question, answers)])),
  );
  const keyWords = keyWordsOf(questions.map(({ assessment, id }) => words[assessment].get(id) ?? []));
  const byId = gradebooks.map(questionsById);
  const meaning =
    meanings &&
    meaningLikeness(questions.map(({ assessment, id }) => meanings.get(byId[assessment].get(id)?.text ?? '')));
  return { questions, table, keyWords, likeness: keyWordLikeness(keyWords), meaning };
}

export function inputAmong({ table, likeness, meaning }: TopicInput, kept: readonly number[]): TopicInput {
  return {
    table: withColumns(table, kept),
    likeness: pairsAmong(likeness, kept),
    meaning: meaning && pairsAmong(meaning, kept),
  };
}

/** The questions that there is anything to go on for. */
export function placeable({ table, likeness, meaning }: TopicInput, readsWording = false): number[] {
  return range(likeness.size).filter(
    (question) =>
      varies(table.columns[question]) ||
      (readsWording && [likeness, meaning].some((pairs) => pairs && isWorded(pairs, question))),
  );
}

/** Runs a method on the questions that it can place. The others are in no group, with a certainty of 0. */
export function groupQuestions(
  input: TopicInput,
  method: TopicMethod,
  k: number,
  seed: number,
  onProgress?: OnProgress,
): Grouping {
  const kept = placeable(input, method.readsWording);
  const certainty = new Array<number>(input.likeness.size).fill(0);
  if (kept.length < 2) return { groups: [], certainty };
  if (!method.readsWording && (kept.length > MOST_QUESTIONS || kept.length * input.table.students > MOST_CELLS)) {
    throw new InputError(
      `${method.name} takes at most ${MOST_QUESTIONS} questions, and a million students × questions. The default has no such limit.`,
    );
  }
  const found = method.group(inputAmong(input, kept), Math.min(k, kept.length), seed, onProgress);
  kept.forEach((question, i) => (certainty[question] = found.certainty[i]));
  const groups = found.groups.filter(({ length }) => length > 0).map((group) => group.map((i) => kept[i]));
  return { groups, certainty };
}
