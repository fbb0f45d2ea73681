import { greatest, range } from 'd3-array';
import { isUnplaced, type Answer, type Gradebook } from '../../gradebook';
import { countUses } from '../../text';
import { Likeness } from '../likeness';
import { Phrases } from '../phrases';
import type { Pattern } from '../types';
import { writtenPart } from '../written';
import { recurrences, type Recurrence } from './recurrence';

/** Enough answers to find a phrase's usual spelling. */
const SPELLINGS_READ = 50;
/** A phrase says nothing new when this share of its answers are in a surer pattern. */
const MOST_OVERLAP = 0.5;

/** The phrases that recur in wrong answers. */
export class RecurringPhrases {
  readonly recurring: Recurrence[];
  readonly #answers: readonly Answer[];
  readonly #phrases: Phrases;
  readonly #likeness: Likeness;

  /** The answers come from `writtenPart`. Only the rows that are `counted` serve as evidence. */
  constructor(answers: readonly Answer[], counted: (row: number) => boolean) {
    this.#answers = answers;
    this.#phrases = new Phrases(answers.map(({ text }) => text));
    this.#likeness = new Likeness(this.#phrases);
    this.recurring = recurrences(answers, range(answers.length).filter(counted), this.#phrases);
  }

  /** The pattern that the phrases stand for. */
  pattern(recurring: Recurrence[]): Pattern {
    const phrases = this.#phrases;
    const numbers = recurring.map(({ phrase }) => phrase);
    const rows = this.#likeness.typicalFirst([...new Set(recurring.flatMap(({ rows }) => rows))]);
    return {
      key: phrases.terms[numbers[0]],
      name: recurring.map((recurrence) => `‘${this.#usualSpelling(recurrence)}’`).join(', '),
      words: phrases.words(numbers, rows),
      answers: rows.map((row) => {
        const { student, question } = this.#answers[row];
        return { student, question };
      }),
    };
  }

  #usualSpelling({ phrase, rows }: Recurrence): string {
    const spellings = rows.slice(0, SPELLINGS_READ).map((row) => this.#phrases.spelling(phrase, row).join(' '));
    return greatest(countUses([spellings]), ([, count]) => count)?.[0] ?? '';
  }
}

/** The surest of the phrases, without those that mostly pick out the same answers as one before them. */
export function withoutRepeats(recurring: Recurrence[]): Recurrence[] {
  const taken = new Set<number>();
  return recurring.filter(({ rows }) => {
    if (rows.filter((row) => taken.has(row)).length >= MOST_OVERLAP * rows.length) return false;
    for (const row of rows) taken.add(row);
    return true;
  });
}

/** One pattern for each wording that keeps coming back in wrong answers that have no idea yet, the surest first. */
export function recurringPatterns(gradebook: Gradebook): Pattern[] {
  const { answers } = writtenPart(gradebook);
  const phrases = new RecurringPhrases(answers, (row) => isUnplaced(answers[row]));
  return withoutRepeats(phrases.recurring).map((recurrence) => phrases.pattern([recurrence]));
}
