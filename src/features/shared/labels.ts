import type { Answer, Question } from '../../core/gradebook';
import { isOnlyBorrowed, type Card, type MissedPoint } from '../../core/ideas';
import { readableMaths } from '../../core/text';
import { formatNumber, plural } from '../../ui/format';

/** Such as "3b" or "Q12". "Why?" is as short, but points to nothing. */
const SHORT_ID = /^(?!why)[^?]{0,4}$/i;
const NUMBERED = /^(question |q\.? ?)?\d+([.:)]\s|$)/i;

/** The shortest way to point to a question: its id where that is short, or else its place in the quiz. */
export function questionNumber({ id, number }: Pick<Question, 'id' | 'number'>): string {
  return SHORT_ID.test(id) || number === undefined ? id : `Q${number}`;
}

/** A question's wording, after its number where it does not start with one. An explanation's says what it explains. */
export function questionLabel(question: Pick<Question, 'id' | 'text' | 'number' | 'explains' | 'stem'>): string {
  const { id, text } = question;
  const isOwnName = NUMBERED.test(text) || (id === text && SHORT_ID.test(id));
  const label = readableMaths(isOwnName ? text : `${questionNumber(question)}: ${text}`);
  const explained = explainedLabel(question);
  return explained ? `${label} (about ${explained})` : label;
}

/** The label of the choice that a question explains, if it explains one. */
export function explainedLabel({ explains, stem }: Pick<Question, 'explains' | 'stem'>): string | undefined {
  return explains !== undefined && stem ? questionLabel({ id: explains, ...stem }) : undefined;
}

export function markLabel({ score }: Pick<Answer, 'score'>, { max }: Question): string {
  return score === null ? 'not marked' : `${formatNumber(score)} / ${formatNumber(max)}`;
}

export function labelOfQuestion({ questions }: { questions: Map<string, Question> }, id: string): string {
  const question = questions.get(id);
  return question ? questionLabel(question) : id;
}

/** What follows a count where there are suggestions besides: ", and perhaps 3 more". */
export function perhapsMore({ length }: readonly unknown[]): string {
  return length > 0 ? `, and perhaps ${formatNumber(length)} more` : '';
}

/** Where a card's idea came from, unless the teacher made it under this question, here or in another class. */
export function sourceLabel(card: Card): string | undefined {
  if (isOnlyBorrowed(card)) return 'An idea from another question';
  return card.source && { draft: 'Drafted by an assistant', pack: 'From a pack', bank: undefined }[card.source];
}

/** "9 students, and perhaps 3 more". */
export function holderCount(held: readonly unknown[], suggested: readonly unknown[]): string {
  if (held.length === 0 && suggested.length > 0) return `perhaps ${plural(suggested.length, 'student')}`;
  return plural(held.length, 'student') + perhapsMore(suggested);
}

/** "12 of 30", "12, and perhaps 7 more, of 30" or "Perhaps 7 of 30", with the leading figure apart. */
export function missedCount({ students, perhaps, outOf }: MissedPoint): [before: string, count: string, after: string] {
  const of = ` of ${formatNumber(outOf)}`;
  if (students.length === 0) return ['Perhaps ', formatNumber(perhaps.length), of];
  return ['', formatNumber(students.length), perhaps.length > 0 ? `${perhapsMore(perhaps)},${of}` : of];
}
