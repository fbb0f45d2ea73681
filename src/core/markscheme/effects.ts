// What a change to points or maxima does to the marks, for the teacher to see beforehand.
import {
  allAnswersOf,
  applyToArranged,
  decided,
  decisionOn,
  markByPoints,
  MARKS,
  partsOf,
  pointsOf,
  QUESTION_EDITS,
  questionsById,
  SCHEME_IDEAS,
  withChanges,
  withFollowingMarks,
  type Answer,
  type Change,
  type Decisions,
  type Gradebook,
} from '../gradebook';

export interface MarkEffect {
  answer: Answer;
  /** It is of the student's sitting that counts. */
  counts: boolean;
  from: number;
  to: number;
}

export interface Effects {
  changed: MarkEffect[];
  /** Totals that the teacher gave, which stay although their ticks would now come to `to`. */
  overruled: MarkEffect[];
  /** How many marks by points become totals, since no point is left. */
  freed: number;
}

/** `arranged` is the gradebook as `arrange` gives it. */
export function effectsOf(arranged: Gradebook, decisions: Decisions, made: Change[]): Effects {
  const changes = withFollowingMarks({ gradebook: arranged, decisions }, made);
  const touched = new Set(
    changes.flatMap(({ kind, key }) => (kind === SCHEME_IDEAS || kind === QUESTION_EDITS ? partsOf(key)[0] : [])),
  );
  const within = (answers: Answer[] = []): Answer[] => answers.filter(({ question }) => touched.has(question));
  const part = { ...arranged, answers: within(arranged.answers), otherSittings: within(arranged.otherSittings) };
  const [before, after] = [decisions, withChanges(decisions, changes)].map((each) => {
    const gradebook = applyToArranged(part, each);
    return { answers: allAnswersOf(gradebook), questions: questionsById(gradebook), marks: decided(each, MARKS) };
  });

  const effects: Effects = { changed: [], overruled: [], freed: 0 };
  before.answers.forEach((answer, at) => {
    const now = after.answers[at];
    const [asked, asking] = [before.questions.get(answer.question), after.questions.get(answer.question)];
    if (answer.score === null || now.score === null || !asked || !asking) return;
    const effect = { answer, counts: at < part.answers.length, from: answer.score };
    if (now.score !== answer.score) effects.changed.push({ ...effect, to: now.score });
    else if (decisionOn(answer, before.marks)?.byPoints)
      effects.freed += Number(!decisionOn(now, after.marks)?.byPoints);
    else if (pointsOf(asked).length > 0 && pointsOf(asking).length > 0) {
      const to = markByPoints(asking, now.ideas);
      if (to !== markByPoints(asked, answer.ideas) && to !== answer.score) effects.overruled.push({ ...effect, to });
    }
  });
  return effects;
}
