// Questions as they are copied from a worksheet.
import { withoutLeadingNumber } from '../../core/text';
import { readHeading } from '../sheet/headings';

/** An exam paper's "[3]", or its "(3)" once the sentence has ended: "Find f (3)" has no marks. */
const BARE_MARKS = /\s\[(\d{1,3})\]$|(?<=[.?!])\s\((\d{1,2})\)$/;
/** A line to write on, or the sum of a question's parts. */
const NO_WORDING = /^(?:answer:?)?[\s_.…-]+$|^[([]?total\b.{0,30}\d\s*(?:marks?|points?)[)\]]?$/i;
const PART = /^\(?[a-h]\)\s/;

export interface TypedQuestion {
  text: string;
  max?: number;
}

/** Takes off a stated maximum, such as "(3 marks)". */
export function readQuestion(typed: string): TypedQuestion {
  const text = typed.replace(/\s+/g, ' ').trim();
  const bare = BARE_MARKS.exec(text);
  if (bare) return { text: text.slice(0, bare.index), max: Number(bare[1] ?? bare[2]) };
  const { title, max } = readHeading(text);
  return { text: max ? title : text, max: max || undefined };
}

/** One a line or, where they are numbered, from each number to the next. A part such as "(b)" that has marks is one too. */
export function readQuestions(pasted: string): TypedQuestion[] {
  const lines = pasted
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !NO_WORDING.test(line));
  const isNumbered = (line: string): boolean => withoutLeadingNumber(line) !== line;
  const byNumber = lines.some(isNumbered);
  const questions: string[] = [];
  for (const line of byNumber ? lines.slice(lines.findIndex(isNumbered)) : lines) {
    const last = questions.at(-1) ?? '';
    const begins = !byNumber || isNumbered(line) || (PART.test(line) && readQuestion(last).max !== undefined);
    if (begins) questions.push(withoutLeadingNumber(line));
    else questions[questions.length - 1] = `${last} ${line}`;
  }
  return questions.map(readQuestion);
}
