/** Which answers are ticked and which cards are open, shared by the cards and the map. */
export class Selection {
  students = $state.raw<ReadonlySet<string>>(new Set());
  /** The keys of the cards that show all their answers. */
  open = $state.raw<ReadonlySet<string>>(new Set());
  /** The key of the card under the pointer or the keyboard focus. */
  focus = $state<string>();

  select(students: Iterable<string>): void {
    this.students = new Set(students);
  }

  toggle(student: string): void {
    this.students = toggled(this.students, student);
  }

  toggleOpen(key: string): void {
    this.open = toggled(this.open, key);
  }

  show(...keys: string[]): void {
    this.open = new Set([...this.open, ...keys]);
  }
}

function toggled(items: ReadonlySet<string>, item: string): Set<string> {
  const next = new Set(items);
  if (!next.delete(item)) next.add(item);
  return next;
}

/** Stands for the answers that are in no group, where a card's key is expected. */
export const UNGROUPED = '(ungrouped)';
export const BLANK = '(blank)';
