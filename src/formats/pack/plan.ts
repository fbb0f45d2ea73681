// What importing one question of a pack comes to. It only adds: whatever the teacher or the file has said stays.
import { max as highest } from 'd3-array';
import {
  couldBeOptions,
  decided,
  editQuestion,
  pointsOf,
  QUESTION_EDITS,
  type Change,
  type QuestionEdit,
} from '../../core/gradebook';
import type { PackQuestion } from './file';
import { examplesOf, planIdeas, union, type IdeaChoice, type IdeaPlan, type Importing } from './plan-ideas';
import { impliedMax } from './points';
import type { Target } from './target';

/** What the teacher said in the review. Whatever is unset takes the safe default. */
export interface QuestionChoice {
  modelAnswer?: boolean;
  max?: boolean;
  /** By position in the pack's question. */
  ideas?: Record<number, IdeaChoice>;
}

export interface QuestionPlan {
  /** `offered`: the question has none. */
  modelAnswer?: 'offered' | 'same' | 'kept';
  /** `set`: the file states none, and nothing is marked. `offered`: it would change what the marks mean. */
  max?: 'set' | 'offered' | 'same' | 'kept';
  /** The maximum that `max` is about: the pack's, or what its points come to. */
  outOf?: number;
  /** A spreadsheet does not say which questions had options, so the pack does. */
  becomesChoice: boolean;
  ideas: IdeaPlan[];
  /** The ids of the question's ideas that are not the pack's. */
  joinable: string[];
  changes: Change[];
}

function planMax(max: number | undefined, { question, answers }: Target): QuestionPlan['max'] {
  if (max === undefined) return undefined;
  const best = highest(answers, ({ score }) => score);
  if (question.maxIsGuess && best === undefined) return 'set';
  if (max === question.max) return 'same';
  return question.maxIsGuess && (best ?? 0) <= max ? 'offered' : 'kept';
}

/** What the question gains besides its ideas: the pack's `others`, and the word that no student wrote its texts. */
function textsAdded(
  packed: PackQuestion,
  { question, answers }: Target,
  ideas: IdeaPlan[],
  importing: Importing,
): QuestionEdit {
  const taken = packed.ideas.filter((_, at) => ideas[at].taken && ideas[at].adds);
  if (ideas.length > 0 && !ideas.some((idea) => idea.taken)) return {};
  const old = decided(importing.decisions, QUESTION_EDITS).get(question.id) ?? {};
  const apart = new Set(answers.flatMap((answer) => (answer.apart ? answer.text : [])));
  const fresh = packed.others.filter((text) => !apart.has(text));
  const others = union(old.others, fresh);
  const invented = union(old.invented, importing.invented ? [...taken.flatMap(examplesOf), ...fresh] : []);
  return {
    ...(others.length > (old.others?.length ?? 0) && { others }),
    ...(invented.length > (old.invented?.length ?? 0) && { invented }),
  };
}

export function planQuestion(
  packed: PackQuestion,
  target: Target,
  importing: Importing,
  choice: QuestionChoice = {},
): QuestionPlan {
  const { question } = target;
  // Under a guess of 1, any one point would be full marks.
  const isOpen = question.maxIsGuess && pointsOf(question).length === 0;
  const outOf = packed.max ?? (isOpen ? impliedMax(packed) : undefined);
  const max = planMax(outOf, target);
  const takesMax = (max === 'set' || max === 'offered') && (choice.max ?? max === 'set');
  // The ideas' marks must fit the maximum that stays.
  const before = packed.max ? question.max / packed.max : 1;
  const scale = { before, after: takesMax ? 1 : before };
  const standing = question.reference === packed.modelAnswer ? 'same' : question.reference ? 'kept' : 'offered';
  const modelAnswer = packed.modelAnswer ? standing : undefined;
  const { ideas, joinable, changes } = planIdeas(packed, target, importing, choice.ideas ?? {}, scale);
  const becomesChoice =
    packed.choice === true &&
    changes.length > 0 &&
    question.kind === 'written' &&
    decided(importing.decisions, QUESTION_EDITS).get(question.id)?.kind === undefined &&
    couldBeOptions(target.answers);
  const { markScheme } = packed;
  const hasScheme =
    pointsOf(question).length > 0 || decided(importing.decisions, QUESTION_EDITS).get(question.id)?.markScheme;
  const takesText = markScheme && !hasScheme && (ideas.length === 0 || ideas.some(({ taken }) => taken));
  const edit: QuestionEdit = {
    ...(takesText && { markScheme }),
    ...(becomesChoice && { kind: 'choice' }),
    ...(takesMax && { max: outOf }),
    ...(modelAnswer === 'offered' &&
      choice.modelAnswer !== false && {
        reference: packed.modelAnswer,
        referenceQuoted: packed.modelAnswerQuoted || undefined,
      }),
    ...textsAdded(packed, target, ideas, importing),
  };
  if (Object.keys(edit).length > 0) changes.push(editQuestion(importing.decisions, question.id, edit));
  return { modelAnswer, max, outOf, becomesChoice, ideas, joinable, changes };
}
