import { withChanges } from '../../src/core/gradebook/decisions';
import { saveTopic } from '../../src/core/topics/labels';
import { gradebookOf } from './gradebook';

/** A gradebook from one row of marks a student, for questions q0, q1, … `undefined` is not taken, null not marked. */
export function marksOf(rows, questions = {}) {
  const answers = rows.flatMap((row, student) =>
    row.flatMap((score, question) => (score === undefined ? [] : [[`s${student}`, `q${question}`, '', score]])),
  );
  return gradebookOf(answers, questions);
}

/** Decisions that put questions under topics, from `{name: [id]}`. A topic's key is its name. */
export function labelled(topics) {
  return Object.entries(topics).reduce(
    (decisions, [name, questions]) => withChanges(decisions, saveTopic(decisions, { key: name, name, questions })),
    new Map(),
  );
}

/** Groups of ids in an order that owes nothing to how they were found. */
export const sortedGroups = (groups) => groups.map((group) => group.toSorted().join(' ')).sort();
