// What was decided on one quiz's answers, as examples for another.
import { group, max } from 'd3-array';
import {
  decided,
  decisionOn,
  keyOf,
  MARKS,
  QUESTION_EDITS,
  saysNothing,
  type Answer,
  type Decisions,
  type Example,
  type Question,
} from '../gradebook';
import { shuffleKeyOf } from '../math';
import { compareText, keepingRecent, normalizeText } from '../text';

const MOST_EXAMPLES = 300;
/** Marks are balanced in this many steps from none to full. */
const MARK_STEPS = 4;

// Every quiz that has a question borrows the same texts.
const plainText = keepingRecent((text) => normalizeText(text).replace(/\s+/g, ' ').trim());
const orderOf = keepingRecent((key) => keyOf(shuffleKeyOf(key), key));
const textKey = ({ text, choice = '' }: Example): string => keyOf(plainText(text), choice);

/** Of equal texts, the later's word on ideas and on the mark stands, each where it has one. */
function distinct(examples: readonly Example[]): Map<string, Example> {
  const byText = new Map<string, Example>();
  for (const example of examples) {
    const key = textKey(example);
    if (!byText.has(key) && !example.refused) {
      byText.set(key, example);
      continue;
    }
    const { ideas, refused, ...both } = { ...byText.get(key), ...example };
    const shown = example.ideas ?? ideas?.filter((idea) => !example.refused?.includes(idea));
    const stillRefused = refused?.filter((idea) => !shown?.includes(idea));
    // To lose its only idea is not to be set apart.
    const isSaid = shown && (shown.length > 0 || ideas?.length === 0);
    byText.set(key, {
      ...both,
      ...(isSaid && { ideas: shown }),
      ...(stillRefused?.length && { refused: stillRefused }),
    });
  }
  return byText;
}

const stratumOf = ({ ideas, refused, share, model }: Example): string =>
  JSON.stringify([
    !model,
    ideas?.toSorted() ?? refused?.toSorted(),
    ideas === undefined,
    Math.round(MARK_STEPS * (share ?? -1)),
  ]);

/**
 * At most `MOST_EXAMPLES` of them, given the earliest first. Each combination of ideas and mark has its turn, so that a
 * rare idea is never crowded out. The choice and its order depend on the texts alone.
 */
export function chooseExamples(examples: readonly Example[]): Example[] {
  const shuffled = Array.from(distinct(examples), ([key, example]) => ({ example, order: orderOf(key) })).sort((a, b) =>
    compareText(a.order, b.order),
  );
  return [...group(shuffled, ({ example }) => stratumOf(example))]
    .flatMap(([stratum, own]) => own.map(({ example }, turn) => ({ example, turn, stratum })))
    .sort((a, b) => a.turn - b.turn || compareText(a.stratum, b.stratum))
    .slice(0, MOST_EXAMPLES)
    .map(({ example }) => example);
}

/** What a question's answers teach, and those of its examples that students may have written. Whatever was accepted unread teaches nothing. */
export function lessonsOf(question: Question, answers: readonly Answer[], decisions: Decisions): Example[] {
  // A mark above a guessed maximum shows that the teacher went by another.
  const outOf = question.maxIsGuess ? Math.max(question.max, max(answers, ({ score }) => score) ?? 0) : question.max;
  const exampleOf = (answer: Answer): Example | [] => {
    const { text, choice, score, refused, unread } = answer;
    const ideas = unread ? undefined : (answer.ideas ?? (answer.apart ? [] : undefined));
    const isMarked = score !== null && !decisionOn(answer, decided(decisions, MARKS))?.accepted;
    if ((!ideas && !refused?.length && !isMarked) || saysNothing(answer, question)) return [];
    return {
      text,
      ...(choice && { choice }),
      ...(ideas && { ideas }),
      ...(refused?.length && { refused }),
      ...(isMarked && { share: Math.max(0, Math.min(1, score / outOf)) }),
    };
  };
  const { id, reference, referenceQuoted, examples = [] } = question;
  const invented = new Set(decided(decisions, QUESTION_EDITS).get(id)?.invented);
  return chooseExamples([
    ...examples.filter(({ text }) => !invented.has(text)),
    ...answers.toSorted((a, b) => compareText(a.student, b.student)).flatMap(exampleOf),
    ...(reference && referenceQuoted ? [{ text: reference, model: true, share: 1 }] : []),
  ]);
}
