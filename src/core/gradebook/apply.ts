import { decisionOn } from './answers';
import { arrange } from './arrange';
import { decided, keyOf, type Decisions } from './decisions';
import { withSchemes } from './examples';
import { FILE_IDEAS, MARKS, PLACEMENTS, SCHEME_IDEAS, type Placement } from './kinds';
import { withAnswers } from './sittings';
import type { Answer, Gradebook } from './types';

function withIdeas(answer: Answer, placement: Placement | undefined, decisions: Decisions): Answer {
  const { refused, apart, unread } = placement ?? {};
  const named = placement?.ideas ?? answer.ideas?.map((name) => decided(decisions, FILE_IDEAS).get(name) ?? name);
  const ideas = [...new Set(named)].filter((idea) => !refused?.includes(idea));
  const verdicts = ideas.map((idea) => decided(decisions, SCHEME_IDEAS).get(keyOf(answer.question, idea))?.wrong);
  // While one of its ideas is unjudged, its own marks must still speak for that one.
  const isJudged = ideas.length > 0 && !verdicts.includes(undefined);
  return {
    ...answer,
    ideas: ideas.length > 0 ? ideas : undefined,
    refused,
    apart,
    ...(unread && { unread }),
    misconception: isJudged ? verdicts.includes(true) : answer.misconception,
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

  const withDecisions = (answer: Answer): Answer => {
    const [mark, placement] = [decisionOn(answer, marks), decisionOn(answer, placements)];
    const marked = mark ? { ...answer, score: mark.score, misconception: undefined } : answer;
    return placement || answer.ideas ? withIdeas(marked, placement, decisions) : marked;
  };
  return { ...withAnswers(gradebook, (answers) => answers.map(withDecisions)), questions };
}
