// Keeps every mark that is `byPoints` equal to `markByPoints` of its ticks.
import { decided, latestOf, partsOf, set, withChanges, type Change, type Decisions } from './decisions';
import { withSchemes } from './examples';
import { MARKS, MERGED, PLACEMENTS, QUESTION_EDITS, SCHEME_IDEAS, type Mark, type Placement } from './kinds';
import { markByPoints, pointsOf } from './points';
import type { Gradebook, Question } from './types';

const SCHEME_KINDS: readonly Change['kind'][] = [SCHEME_IDEAS, QUESTION_EDITS, MERGED.question];

/** Finds the question that marks filed under an id now belong to, with its scheme. */
function questionFinder(questions: readonly Question[], decisions: Decisions): (id: string) => Question | undefined {
  const bare = questions.map((question) => ({ ...question, ideas: undefined }));
  const byId = new Map(withSchemes(bare, decisions).map((question) => [question.id, question]));
  const merged = decided(decisions, MERGED.question);
  return (id) => {
    const chain = new Set([id]);
    for (const link of chain) chain.add(merged.get(link) ?? link);
    return byId.get([...chain].findLast((link) => byId.has(link)) ?? id);
  };
}

function following(mark: Mark, placement: Placement | undefined, question: Question | undefined): Mark {
  if (!question || !placement?.ideas || placement.text !== mark.text) return mark;
  // With no point left to follow, it stands as the teacher's own total.
  if (pointsOf(question).length === 0) return { ...mark, byPoints: undefined };
  const ticked = placement.ideas.filter((idea) => !placement.refused?.includes(idea));
  const score = markByPoints(question, ticked);
  return score === mark.score ? mark : { ...mark, score };
}

type Marked = { gradebook: Pick<Gradebook, 'questions'>; decisions: Decisions };

/**
 * Mends the marks under `keys`, or all, that are out of step. It goes by the stored decisions, so it also reaches sittings
 * that do not count and students who were removed.
 */
export function followingMarks({ gradebook, decisions }: Marked, keys?: string[]): Change[] {
  const [marks, placements] = [decided(decisions, MARKS), decided(decisions, PLACEMENTS)];
  const byPoints = (keys ?? [...marks.keys()]).filter((key) => marks.get(key)?.byPoints);
  if (byPoints.length === 0) return [];
  const questionOf = questionFinder(gradebook.questions, decisions);
  return byPoints.flatMap((key) => {
    const mark = marks.get(key) as Mark;
    const now = following(mark, placements.get(key), questionOf(partsOf(key)[0]));
    return now === mark ? [] : set(MARKS, key, now);
  });
}

/** The changes, with the marks that follow from what they do to points, maxima and ticks. `Workspace.decide` calls it. */
export function withFollowingMarks({ gradebook, decisions }: Marked, changes: Change[]): Change[] {
  const placed = changes.flatMap(({ kind, key }) => (kind === PLACEMENTS ? key : []));
  const reachesAll = changes.some(({ kind }) => SCHEME_KINDS.includes(kind));
  if (!reachesAll && placed.length === 0) return changes;
  const followed = followingMarks(
    { gradebook, decisions: withChanges(decisions, changes) },
    reachesAll ? undefined : placed,
  );
  return followed.length > 0 ? latestOf([...changes, ...followed]) : changes;
}
