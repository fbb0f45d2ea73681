// A choice and its "Explain your answer". They stay two questions, each with its own marks.
import { group, rollup } from 'd3-array';
import { isYesOrNo, normalizeText, numberOfQuestion, readableMaths, reasonAskedIn } from '../text';
import { writesNothing } from './blank';
import { decided, keyOf, type Decisions } from './decisions';
import type { Fates } from './fates';
import { QUESTION_EDITS } from './kinds';
import { commonest, isExact, sameAnswers } from './same-answers';
import { allAnswersOf, withAnswers } from './sittings';
import type { Answer, Gradebook, Question } from './types';

/** This share of a written question's answers must be numbers, or yes or no, for it to count as a choice. */
const MOST = 0.7;
/** A sheet does not say which questions had options, but they leave at most so many different answers. */
const MOST_OPTIONS = 8;

const folded = (text: string): string =>
  normalizeText(text)
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .!]+$/g, '');

const paperOf = ({ student, sitting }: Answer): string => (sitting ? keyOf(student, sitting) : student);

/** Whether a question is answered with an option, a yes or no, or a number. */
export function isChoiceLike(question: Question, answers: readonly Answer[]): boolean {
  if (question.kind !== 'written') return question.kind === 'choice';
  const given = answers.filter((answer) => !writesNothing(answer, question));
  if (given.length === 0 || given.some(({ choice }) => choice !== undefined)) return false;
  const brief = given.filter((answer) => isYesOrNo(answer.text) || isExact(answer, question));
  const options = new Set(given.map(({ text }) => folded(text)));
  return brief.length >= MOST * given.length || options.size <= Math.min(MOST_OPTIONS, given.length / 2);
}

/** By the id of each question that only asks for a reason: the id of the earlier one that it names, or else follows. */
function askedAbout(questions: readonly Question[]): Map<string, string> {
  const about = new Map<string, string>();
  const numbered = new Map<number, Question>();
  let previous: Question | undefined;
  questions.forEach((question, position) => {
    const asked = reasonAskedIn(question.text);
    const label =
      numberOfQuestion(question.text) ?? (/^q/i.test(question.id) ? numberOfQuestion(question.id) : undefined);
    if (!asked) {
      previous = question;
      if (label !== undefined) numbered.set(label, question);
      return;
    }
    const named = (number: number): Question | undefined =>
      numbered.size > 0 ? numbered.get(number) : number <= position ? questions[number - 1] : undefined;
    // "Q3 reason" is about Q3, wherever it stands.
    const target = asked.about === undefined ? (numbered.get(label ?? NaN) ?? previous) : named(asked.about);
    if (target) about.set(question.id, target.id);
  });
  return about;
}

/** By student and sitting: what they chose. Those who typed one answer in several ways get its commonest spelling. */
function choicesIn(question: Question, answers: readonly Answer[]): Map<string, string> {
  const given = answers.filter((answer) => !writesNothing(answer, question));
  const sameKey = sameAnswers(question, given);
  const keyFor = ({ text }: Answer): string => sameKey(text) ?? folded(text);
  const spellings = rollup(
    given,
    (alike) => readableMaths(commonest(alike.map(({ text }) => text.trim())) ?? ''),
    keyFor,
  );
  return new Map(given.map((answer) => [paperOf(answer), spellings.get(keyFor(answer)) ?? '']));
}

/** A file's own column of choices may hold LaTeX. */
function withReadableChoices(gradebook: Gradebook): Gradebook {
  const isRaw = ({ choice }: Answer): boolean => choice !== undefined && /[\\$]/.test(choice);
  if (!gradebook.answers.some(isRaw) && !gradebook.otherSittings?.some(isRaw)) return gradebook;
  return withAnswers(gradebook, (answers) =>
    answers.map((answer) => (isRaw(answer) ? { ...answer, choice: readableMaths(answer.choice ?? '') } : answer)),
  );
}

/** All that `withPairs` reads of the decisions. */
export function pairingEdits(decisions: Decisions): [string, string | undefined, string | undefined][] {
  return [...decided(decisions, QUESTION_EDITS)].flatMap(([id, { kind, explains }]) =>
    kind === undefined && explains === undefined ? [] : [[id, kind, explains]],
  );
}

/**
 * Gives each explanation its question, and its answers the student's choice. A blank one gets none, and stays a blank.
 * Neighbours are those of the `filed` questions, so that removing a choice does not pair its explanation with another.
 */
export function withPairs(
  arranged: Gradebook,
  filed: readonly Question[],
  { merged }: Fates,
  decisions: Decisions,
): Gradebook {
  const gradebook = withReadableChoices(arranged);
  const edits = decided(decisions, QUESTION_EDITS);
  const found = askedAbout(filed);
  if (found.size === 0 && pairingEdits(decisions).length === 0) return gradebook;

  const answers = group(allAnswersOf(gradebook), ({ question }) => question);
  const questions = new Map(
    gradebook.questions.map((each) => [each.id, { ...each, kind: edits.get(each.id)?.kind ?? each.kind }]),
  );
  const numbers = new Map(filed.map(({ id }, position) => [id, position + 1]));
  const pairs = new Map<string, { question: Question; target: Question; choices: Map<string, string> }>();
  for (const question of questions.values()) {
    const told = edits.get(question.id)?.explains;
    const id = told ?? found.get(question.id) ?? '';
    const target = questions.get(merged.get(id) ?? id);
    if (!target || target === question || question.kind !== 'written' || target.kind === 'marks') continue;
    const given = answers.get(target.id) ?? [];
    if (told || isChoiceLike(target, given))
      pairs.set(question.id, { question, target, choices: choicesIn(target, given) });
  }
  if (pairs.size === 0) return gradebook;

  const withChoice = (answer: Answer): Answer => {
    const pair = pairs.get(answer.question);
    const choice = pair?.choices.get(paperOf(answer));
    return pair && choice && !answer.choice && !writesNothing(answer, pair.question) ? { ...answer, choice } : answer;
  };
  return {
    ...withAnswers(gradebook, (all) => all.map(withChoice)),
    questions: gradebook.questions.map((question) => {
      const { id, text } = pairs.get(question.id)?.target ?? {};
      return id === undefined || text === undefined
        ? question
        : { ...question, explains: id, stem: { text, number: numbers.get(id) } };
    }),
  };
}

/** A question as a class should read it: an explanation comes after the question that it explains. */
export function promptOf({ text, stem }: Pick<Question, 'text' | 'stem'>): string {
  const first = stem?.text.replace(/[\p{L}\p{N}]$/u, '$&.');
  return readableMaths(first ? `${first} ${text}` : text);
}
