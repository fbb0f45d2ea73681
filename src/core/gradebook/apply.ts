import { once } from '../once';
import { answersByQuestion, decisionOn, questionsById } from './answers';
import { arrange } from './arrange';
import { decided, keyOf, type Decisions } from './decisions';
import { withSchemes } from './examples';
import { FILE_IDEAS, MARKS, PLACEMENTS, SCHEME_IDEAS, type Placement, type SchemeIdea } from './kinds';
import { isReadBySentence } from './paragraphs';
import { isPoint, markByPoints } from './points';
import { withAnswers } from './sittings';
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

/** The teacher's verdict on one answer, unless its mark says otherwise. */
function verdictOn({ score, misconception }: Answer, { wrong }: Partial<Placement> = {}): boolean | undefined {
  return wrong !== undefined && (wrong ? score === null : score !== 0) ? wrong : misconception;
}

function withIdeas(
  answer: Answer,
  placement: Placement | undefined,
  decisions: Decisions,
  isWhole: IsWhole,
  question: Question | undefined,
): Answer {
  const { refused, loose, apart, unread, bySentence, starts, beforeFullMarks } = placement ?? {};
  const named = placement?.ideas ?? answer.ideas?.map((name) => decided(decisions, FILE_IDEAS).get(name) ?? name);
  const entryOf = (idea: string): SchemeIdea =>
    decided(decisions, SCHEME_IDEAS).get(keyOf(answer.question, idea)) ?? {};
  // Points may come to full marks with a wrong idea ticked beside them.
  const isRightSince = beforeFullMarks && question && !answer.byPoints && hasFullMarks(answer, question);
  const ideas = [...new Set(named)].filter(
    (idea) => !refused?.includes(idea) && !(isRightSince && entryOf(idea).wrong),
  );
  const entries = ideas.map(entryOf);
  const isWrong = entries.some(({ wrong }) => wrong);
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
      isJudged && (isWrong || isWhole(answer.question, ideas, bySentence)) ? isWrong : verdictOn(answer, placement),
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
  const byId = questionsById({ ...gradebook, questions });
  const withDecisions = (answer: Answer): Answer => {
    const [mark, placement] = [decisionOn(answer, marks), decisionOn(answer, placements)];
    const marked = mark
      ? { ...answer, score: mark.score, misconception: undefined, ...(mark.byPoints && { byPoints: true }) }
      : answer;
    return placement || answer.ideas
      ? withIdeas(marked, placement, decisions, isWhole, byId.get(answer.question))
      : marked;
  };
  return { ...withAnswers(gradebook, (answers) => answers.map(withDecisions)), questions };
}
