import { itemRoleOf, labelKey, oneOf, personRoleOf } from '../layout/labels';
import { parseMark } from '../layout/marks';
import type { ItemRole } from '../layout/types';

const isNoQuestion = oneOf(
  `%, #, no, nr, n°, row, percent, percentage, % score, score %, grade, letter grade, final grade, grade %, overall,
  overall grade, overall score, final score, result, rank, level, average, mean, sum, comment, comments, teacher comment,
  teacher comments, feedback, note, notes, remarks, status, duration, time taken, time spent, start time, end time,
  completion time, teacher, school, course, year, year group, grade level, gender, sex, age, dob, date of birth, phone,
  phone number, address, parent email, guardian, middle name, preferred name, seat, moyenne, somme, pourcentage,
  commentaire, commentaires, remarques, appréciation, summe, gesamt, gesamtpunkte, prozent, kommentar, bemerkung,
  bemerkungen, nota, promedio, comentarios, observaciones, totale, totaal, cijfer`,
);
const TOTAL = /^(grand|quiz|test|overall)?total(score|points|marks?|pts|%|percent)?\d*$/;
const UNIT = String.raw`(?:pts?\.?|points?|marks?|punkte|puntos|p)`;
const NUMBER = String.raw`(\d[\d.,]*)`;
/** `(/3)`, `[out of 3]`, `(3 marks)` or, after a word or a question's number, `/3`. */
const STATED_MAX = new RegExp(
  String.raw`(?:[([]\s*(?:/|out of|sur|max\.?:?)\s*${NUMBER}\s*${UNIT}?\s*[)\]]|[([]\s*${NUMBER}\s*${UNIT}\s*[)\]]|` +
    String.raw`(?<=\p{L}\s?|^\p{L}+\.?\s?\d+\p{L}?\s?)(?:/|\bout of)\s*${NUMBER})$`,
  'iu',
);
const TRAILING_PART = /^(.+?)[\s_:–-]+\(?((?:model |correct )?\p{L}+)\)?$/u;
const LEADING_PART = /^(\p{L}+)[\s_:–-]+(q?\.?\s?\d+\p{L}?)$/iu;
const LONGEST_LABELLED = 200;

export interface Heading {
  /** The title less a stated maximum. */
  title: string;
  max?: number;
  /** What the title says that the column holds. `other` is a total or a fact about the student. */
  part?: ItemRole | 'comment' | 'other';
  /** The question that it says so of: the `Q1` of `Q1 score`. */
  stem?: string;
}

function partOf(word: string): Heading['part'] {
  if (/^(comments?|feedback|notes)$/i.test(word)) return 'comment';
  const role = itemRoleOf(word);
  return role === 'question' ? undefined : role;
}

export function readHeading(text: string): Heading {
  const tail = Math.max(0, text.length - LONGEST_LABELLED);
  const stated = STATED_MAX.exec(text.slice(tail));
  const title = (stated && text.slice(0, tail + stated.index).trim()) || text;
  const heading = { title, max: parseMark(stated?.slice(1).find(Boolean) ?? '') ?? undefined };
  if (tail > 0) return heading;
  // A re-saved file numbers its repeats: `Score.1`, `Score2`.
  const plain = title.replace(/(?<=\p{L})[._]?\d+$/u, '');
  if (partOf(title) === 'comment') return { ...heading, part: 'comment' };
  if (personRoleOf(title) || isNoQuestion(title) || TOTAL.test(labelKey(title))) return { ...heading, part: 'other' };
  if (partOf(plain))
    return { ...heading, part: partOf(plain), stem: title.slice(plain.length).replace(/^[._]\d+$/, '') || undefined };
  const [, first = '', number] = LEADING_PART.exec(title) ?? [];
  if (partOf(first)) return { ...heading, part: partOf(first), stem: number };
  const [, stem, last = ''] = TRAILING_PART.exec(title) ?? [];
  return partOf(last) ? { ...heading, part: partOf(last), stem } : heading;
}
