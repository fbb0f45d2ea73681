import { once } from '../once';
import { answersByQuestion, decisionOn } from './answers';
import { arrange } from './arrange';
import { decided, keyOf, type Decisions } from './decisions';
import { withSchemes } from './examples';
import { FILE_IDEAS, MARKS, PLACEMENTS, SCHEME_IDEAS, type Placement, type SchemeIdea } from './kinds';
import { isReadBySentence } from './paragraphs';
import { isPoint, markByPoints } from './points';
import { withAnswers } from './sittings';
import { areForTakingPart } from './taking-part';
import type { Answer, Gradebook, Question } from './types';
import { hasFullMarks } from './verdict';

/** Whether an answer under these ideas, none of them wrong, is right as a whole. */
type IsWhole = (question: string, ideas: string[], bySentence?: boolean) => boolean;

/** One point of three, or one right sentence of a paragraph, says nothing of the rest. */
function wholeJudge(gradebook: Gradebook): IsWhole {
  const inParts = once(() => {
    const found = new Map<string, Question>();
    for (const [question, answers] of answersByQuestion(gradebook))
      if (question.ideas && (question.ideas.some(isPoint) || isReadBySentence(question, answers)))
        found.set(question.id, question);
    return found;
  });
  return (id, ideas, bySentence) => {
    const question = inParts().get(id);
    return question ? markByPoints(question, ideas) >= question.max : !bySentence;
  };
}

/** Whether an answer has full marks that say it is right, as those for taking part do not. */
type IsMarkedRight = (answer: Answer) => boolean;

function markJudge(marked: Gradebook, decisions: Decisions): IsMarkedRight {
  function isCalledWrong(answer: Answer): boolean {
    const { ideas = [], wrong = false } = decisionOn(answer, decided(decisions, PLACEMENTS)) ?? {};
    return wrong || ideas.some((idea) => decided(decisions, SCHEME_IDEAS).get(keyOf(answer.question, idea))?.wrong);
  }
  const judges = once(() => {
    const found = new Map<string, IsMarkedRight>();
    for (const [question, answers] of answersByQuestion(marked)) {
      const areSilent = once(() => areForTakingPart(answers, question, isCalledWrong));
      found.set(question.id, (answer) => hasFullMarks(answer, question) && !areSilent());
    }
    return found;
  });
  return (answer) => Boolean(answer.score) && judges().get(answer.question)?.(answer) === true;
}

/** The teacher's verdict on one answer, unless its mark says otherwise. */
function verdictOn(answer: Answer, wrong: boolean | undefined, isMarkedRight: IsMarkedRight): boolean | undefined {
  return wrong !== undefined && (wrong ? !isMarkedRight(answer) : answer.score !== 0) ? wrong : answer.misconception;
}

function withIdeas(
  answer: Answer,
  placement: Placement | undefined,
  decisions: Decisions,
  isWhole: IsWhole,
  isMarkedRight: IsMarkedRight,
): Answer {
  const { refused, loose, apart, unread, bySentence, starts, beforeFullMarks, wrong } = placement ?? {};
  const named = placement?.ideas ?? answer.ideas?.map((name) => decided(decisions, FILE_IDEAS).get(name) ?? name);
  const entryOf = (idea: string): SchemeIdea =>
    decided(decisions, SCHEME_IDEAS).get(keyOf(answer.question, idea)) ?? {};
  // Points may come to full marks with a wrong idea ticked beside them.
  const isRightSince = beforeFullMarks && !answer.byPoints && isMarkedRight(answer);
  const ideas = [...new Set(named)].filter(
    (idea) => !refused?.includes(idea) && !(isRightSince && entryOf(idea).wrong),
  );
  const entries = ideas.map(entryOf);
  const isWrong = entries.some((entry) => entry.wrong);
  // While one of its ideas is unjudged, its own marks must still speak for that one.
  const isJudged = ideas.length > 0 && entries.every((entry) => entry.wrong !== undefined || isPoint(entry));
  return {
    ...answer,
    ideas: ideas.length > 0 ? ideas : undefined,
    refused,
    apart,
    ...(loose && { loose }),
    ...(unread && { unread }),
    ...(isRightSince && { rightSince: true }),
    ...(bySentence && { bySentence, starts }),
    misconception:
      isJudged && (isWrong || isWhole(answer.question, ideas, bySentence))
        ? isWrong
        : verdictOn(answer, wrong, isMarkedRight),
  };
}

/**
 * The gradebook as the teacher has it: the file's contents with the decisions laid over them.
 * A decision about a text that has since changed is kept, but does not apply.
 */
export function applyDecisions(filed: Gradebook, decisions: Decisions): Gradebook {
  return applyToArranged(arrange(filed, decisions), decisions);
}

/** The half of `applyDecisions` that follows `arrange`. Every answer keeps its position. */
export function applyToArranged(gradebook: Gradebook, decisions: Decisions): Gradebook {
  const marks = decided(decisions, MARKS);
  const placements = decided(decisions, PLACEMENTS);
  const questions = withSchemes(gradebook.questions, decisions);
  const decidedOnAnswers = marks.size + placements.size + decided(decisions, FILE_IDEAS).size;
  if (decidedOnAnswers + decided(decisions, SCHEME_IDEAS).size === 0) return { ...gradebook, questions };

  const isWhole = wholeJudge({ ...gradebook, questions });
  const withMark = (answer: Answer): Answer => {
    const mark = decisionOn(answer, marks);
    return mark
      ? { ...answer, score: mark.score, misconception: undefined, ...(mark.byPoints && { byPoints: true }) }
      : answer;
  };
  const marked = { ...withAnswers(gradebook, (answers) => answers.map(withMark)), questions };
  const isMarkedRight = markJudge(marked, decisions);
  const withPlacement = (answer: Answer): Answer => {
    const placement = decisionOn(answer, placements);
    return placement || answer.ideas ? withIdeas(answer, placement, decisions, isWhole, isMarkedRight) : answer;
  };
  return withAnswers(marked, (answers) => answers.map(withPlacement));
}
