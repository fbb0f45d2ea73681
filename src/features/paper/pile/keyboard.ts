// The keys of an open paper.
import { flushSync } from 'svelte';
import { pointsOf, type Step } from '../../../core/gradebook';
import { directionOf, isTyping } from '../../../ui/keyboard';
import { ideaOfKey, keysOfChecklist } from '../../shared/points/keys';
import { fullMarks, noMarks } from './entry';
import type { PileSession } from './session.svelte';

/** The fields of the open question. */
export interface Fields {
  isMark(target: EventTarget | null): boolean;
  toQuestion(): void;
  toMark(): void;
  toComment(): void;
}

const MOVES: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
const LETTER = /^[\p{L}\p{M}]$/u;
const IN_NAME = /^[ '’-]$/;
const OF_A_MARK = /^[\d.,]$/;
const OPENS_TEXT = /^[ci]/i;
const SILENT = ['Shift', 'CapsLock', 'AltGraph', 'Dead'];

/**
 * A teacher who is one Enter short types the next student's name onto the open paper. So letters in a row are watched, and
 * if they turn out to be a name, what they did is taken back and they go to the search.
 */
export class PaperKeys {
  readonly #pile: PileSession;
  readonly #fields: () => Fields | undefined;
  #run: { text: string; before?: Step } | undefined;

  constructor(pile: PileSession, fields: () => Fields | undefined) {
    this.#pile = pile;
    this.#fields = fields;
  }

  /** The pointer has been used. */
  forget(): void {
    this.#run = undefined;
  }

  press(event: KeyboardEvent): void {
    const fields = this.#fields();
    if (!fields || event.isComposing || SILENT.includes(event.key)) return;
    const inMark = fields.isMark(event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      this.forget();
      // The shell's Undo does not reach into a field, and the field's own would not undo the mark.
      if (inMark && directionOf(event)) this.#undoFromField(event, fields);
      return;
    }
    const inText = isTyping(event) && !inMark;
    if (event.key in MOVES && this.#wasName()) return this.#toSearch(event, fields);
    // On a French keyboard the number row has letters.
    const wentOn = this.#follow(event.code.startsWith('Digit') ? '' : event.key, inText);
    // The letters did not go into the mark, and neither may a space between them or a Backspace over one.
    if (wentOn && inMark) event.preventDefault();
    const action = inText ? undefined : this.#actionOf(event, fields, inMark);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  #actionOf(event: KeyboardEvent, fields: Fields, inMark: boolean): (() => void) | undefined {
    const pile = this.#pile;
    const { key, target } = event;
    const { question, ticks } = pile;
    if (key === 'Enter' && target instanceof Element && target.closest('a, button:not([role=checkbox]), summary'))
      return;
    if (key in MOVES) return () => pile.goTo(pile.at + MOVES[key]);
    if (key === 'Escape') return inMark || pile.problem ? () => this.#leaveField(fields) : () => pile.close();
    if (inMark && !LETTER.test(key)) return;
    const idea = ideaOfKey(keysOfChecklist(question), event);
    if (idea !== undefined) return () => pile.toggle(idea);
    if (OF_A_MARK.test(key)) {
      if (pointsOf(question).length > 0)
        return key === '0' ? () => pile.enter(noMarks(question, ticks.ticked)) : undefined;
      // The key goes on into the field.
      fields.toMark();
      return;
    }
    const actions: Record<string, () => void> = {
      f: () => pile.enter(fullMarks(question, ticks.ticked)),
      o: () => fields.toMark(),
      c: () => fields.toComment(),
      i: () => flushSync(() => (pile.newIdea = '')),
      '=': () => ticks.ticked.length > 0 && pile.enter({ ticked: ticks.ticked }),
      delete: () => pile.clear(),
    };
    const action = pile.problem ? undefined : actions[key.toLowerCase()];
    return action ?? (LETTER.test(key) ? () => undefined : undefined);
  }

  /** Whether the key goes on with letters that may be a name. After O alone, a Backspace is for the mark. */
  #follow(key: string, inText: boolean): boolean {
    const run = this.#run;
    if (run && key === 'Backspace' && !/^o?$/i.test(run.text)) run.text = run.text.slice(0, -1);
    else if (run && (LETTER.test(key) || IN_NAME.test(key))) run.text += key;
    else this.#run = LETTER.test(key) && !inText ? { text: key, before: this.#pile.workspace.lastStep } : undefined;
    return run !== undefined && run === this.#run;
  }

  /** Letters that open a comment or a new idea may be followed by anything, so there only a known name counts. */
  #wasName(): boolean {
    const text = this.#run?.text.trim() ?? '';
    if (text.length < 2) return false;
    const keys = [...keysOfChecklist(this.#pile.question).values(), 'F'];
    const other = [...text.toUpperCase()].find((letter) => !keys.includes(letter));
    return other !== undefined && (!OPENS_TEXT.test(other) || this.#pile.find(text).begins);
  }

  #toSearch(event: KeyboardEvent, fields: Fields): void {
    event.preventDefault();
    event.stopPropagation();
    const pile = this.#pile;
    const { text = '', before } = this.#run ?? {};
    const { workspace, student } = pile;
    this.forget();
    // A comment's last letters are stored on leaving its field.
    fields.toQuestion();
    workspace.retractSince(before);
    [pile.typed, pile.newIdea] = [undefined, undefined];
    pile.close();
    flushSync(() => {
      pile.search = text;
      pile.note = `‘${text}’ looks like a name, so it changed nothing on the paper of ${student?.name}.`;
    });
  }

  #leaveField(fields: Fields): void {
    this.#pile.typed = undefined;
    fields.toQuestion();
  }

  #undoFromField(event: KeyboardEvent, fields: Fields): void {
    event.preventDefault();
    const wasRefused = this.#pile.problem !== undefined;
    this.#leaveField(fields);
    if (!wasRefused) this.#pile.workspace[directionOf(event) ?? 'undo']();
  }
}
