import type { Workspace } from '../../state/workspace.svelte';
import { outdatedMarks, type Answer, type Mark, type Question } from '../../core/gradebook';
import { variantsOf } from '../../core/scoring';
import { plural } from '../../ui/format';

/** Equal answers that wait for a mark. */
export interface Item {
  key: string;
  answers: Answer[];
  /** Those that changed after they were marked, with that mark. */
  changed: { answer: Answer; mark: Mark }[];
}

/** What the step that marks these answers is called. */
export function markingLabel({ length }: readonly Answer[]): string {
  return length === 1 ? 'Mark answer' : `Mark ${plural(length, 'answer')}`;
}

/** One question's answers, equal ones together. */
export class Items {
  /** By key. */
  readonly all: Map<string, Answer[]>;
  /** By key, the commonest first. */
  readonly open: Map<string, Item>;

  constructor(workspace: Workspace, question: () => Question) {
    const id = $derived(question().id);
    const hasTexts = $derived(question().kind !== 'marks');
    // From the file, so that a mark does not have every text compared again.
    const places = $derived.by(() => {
      const { arranged, period } = workspace;
      const answers = arranged.answers.filter(
        ({ question, student }) => question === id && (period?.students.has(student) ?? true),
      );
      if (!hasTexts) return answers.map(({ student }, place): [string, number[]] => [student, [place]]);
      return variantsOf(answers.keys(), (place) => answers[place]).sort((a, b) => b[1].length - a[1].length);
    });
    this.all = $derived.by(() => {
      const answers = workspace.shown.answersTo(id);
      return new Map(places.map(([key, members]) => [key, members.map((place) => answers[place])]));
    });
    this.open = $derived.by(() => {
      const outdated = outdatedMarks({ ...workspace.gradebook, answers: workspace.answersTo(id) }, workspace.decisions);
      const changes = new Map(outdated.map((change) => [change.answer, change]));
      const open = new Map<string, Item>();
      for (const [key, equal] of this.all) {
        const answers = equal.filter((answer) => answer.score === null || changes.has(answer));
        if (answers.length > 0)
          open.set(key, { key, answers, changed: answers.flatMap((answer) => changes.get(answer) ?? []) });
      }
      return open;
    });
  }
}
