// A quiz's schemes as a pack for a colleague.
import { rollup } from 'd3-array';
import { shorten } from '../../core/figures';
import {
  decided,
  IDEAS,
  isExact,
  keyOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  type Answer,
  type Quiz,
} from '../../core/gradebook';
import { sharedStarter, trimmedStarter } from '../../core/ideas';
import type { Mask } from '../../core/privacy';
import { countUses } from '../../core/text';
import { PACK_LIMITS, type Pack, type PackIdea, type PackQuestion } from './file';
import { packIdOf } from './identity';
import { leansOnAnother, wordingOf } from './match';
import { packedText } from './points';
import { ideasUnder, markedAsWrong, optionsOf, targetsIn } from './target';

/** More than this teach the reader little, and nobody would read the preview. */
const MOST_ANSWERS = 100;

/** How many things were left out, by the reason. */
export interface LeftOut {
  /** Ideas that go by a student's words, or by no name. */
  unnamed: number;
  /** Ideas that are neither right nor wrong yet. */
  unjudged: number;
  /** Examples that came from elsewhere, which students may have written. */
  examples: number;
  /** Model answers that a student wrote. */
  modelAnswers: number;
  /** Parts of starters that a student wrote. */
  starterParts: number;
}

/** `withAnswers` adds the answers that the teacher has placed in this quiz. Without it, the pack has no student's words. */
export function makePack(
  { gradebook, decisions }: Pick<Quiz, 'gradebook' | 'decisions'>,
  mask: Mask,
  withAnswers = false,
): { pack: Pack; leftOut: LeftOut } {
  const [unnamed, leftOut] = [new Set<string>(), { unjudged: 0, examples: 0, modelAnswers: 0, starterParts: 0 }];
  const uses = rollup(
    gradebook.questions,
    ({ length }) => length,
    ({ text }) => wordingOf(text),
  );
  const masked = (text: string): string => shorten(mask(text), PACK_LIMITS.textLength);
  let studentWords = false;

  const questions = [...targetsIn(gradebook).values()].flatMap((target, at): PackQuestion[] => {
    const { question, answers } = target;
    const edit = decided(decisions, QUESTION_EDITS).get(question.id);
    // An option, or a bare number that several gave, is nobody's words.
    const given = countUses([answers.map(({ text }) => text)]);
    const invented = new Set([...(edit?.invented ?? []), ...optionsOf(target)]);
    const isSafe = (text: string): boolean =>
      invented.has(text) || (question.kind === 'written' && (given.get(text) ?? 0) > 1 && isExact({ text }, question));
    // Never `question.examples`, which may hold another class's answers.
    const examplesFrom = (stored: string[], isPlaced: (answer: Answer) => boolean | undefined): string[] => {
      const safe = stored.filter(isSafe);
      leftOut.examples += stored.filter((text) => !isSafe(text) && !given.has(text)).length;
      const placed = withAnswers ? answers.filter((answer) => answer.text && !answer.unread && isPlaced(answer)) : [];
      const written = [...new Set(placed.map(({ text }) => text))].slice(0, MOST_ANSWERS);
      studentWords ||= written.length > 0;
      // Sorted, so that their order says nothing about who wrote them.
      return [...new Set([...safe.map(masked), ...written.map(masked).sort()])].slice(0, PACK_LIMITS.examples);
    };

    const ideas = ideasUnder(target, decisions).flatMap((id): PackIdea[] => {
      const { name = '', quoted } = decided(decisions, IDEAS).get(id) ?? {};
      const entry = decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, id)) ?? {};
      const wrong = entry.wrong ?? markedAsWrong(id, target);
      if (quoted || !name.trim()) unnamed.add(id);
      else if (wrong === undefined) leftOut.unjudged++;
      else {
        const stored = (entry.examples ?? []).filter((text) => text !== name);
        leftOut.starterParts += entry.starter?.errorQuoted ? 1 : 0;
        return [
          {
            id: packIdOf(id),
            name: shorten(mask(name), PACK_LIMITS.nameLength),
            wrong,
            marks: entry.marks,
            anyOf: entry.anyOf,
            accept: entry.accept?.map(masked),
            reject: entry.reject?.map(masked),
            examples: examplesFrom(stored, (answer) => answer.ideas?.includes(id)),
            feedback: entry.feedback && masked(entry.feedback),
            starter: trimmedStarter(sharedStarter(entry.starter, masked)),
          },
        ];
      }
      return [];
    });

    const { text, reference, referenceQuoted, max, maxIsGuess, worthNothing } = question;
    const isHeldBack = referenceQuoted && !(withAnswers && answers.some((answer) => answer.text === reference));
    if (reference && isHeldBack) leftOut.modelAnswers++;
    const modelAnswer = reference && !isHeldBack ? masked(reference) : undefined;
    const markScheme = packedText(edit?.markScheme && masked(edit.markScheme), ideas, max);
    if (ideas.length === 0 && (modelAnswer ?? markScheme) === undefined) return [];
    const modelAnswerQuoted = (modelAnswer !== undefined && referenceQuoted) || undefined;
    studentWords ||= modelAnswerQuoted === true;
    const needsNeighbour = at > 0 && (uses.get(wordingOf(text)) !== 1 || leansOnAnother(text));
    return [
      {
        text: masked(text),
        after: needsNeighbour ? masked(gradebook.questions[at - 1].text) : undefined,
        choice: question.kind === 'choice' || undefined,
        modelAnswer,
        modelAnswerQuoted,
        markScheme,
        max: maxIsGuess || worthNothing ? undefined : max,
        ideas: ideas.slice(0, PACK_LIMITS.ideas),
        others: examplesFrom(edit?.others ?? [], ({ apart, ideas: shown }) => apart && !shown),
      },
    ];
  });
  return { pack: { studentWords, questions }, leftOut: { ...leftOut, unnamed: unnamed.size } };
}
