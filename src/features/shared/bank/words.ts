import { listed } from '../../../core/figures';
import { isStanding } from '../../../core/bank';
import type { SchemePart } from '../../../core/gradebook';
import type { AskedIn } from '../../../db/bank/schemes';
import { plural, shorten } from '../../../ui/format';

const MOST_NAMED = 2;
const LONGEST_TITLE = 60;

/** "‘Circuits’, 9B". A class that still goes by its quiz's title is not named twice. */
function quizNamed({ title, className }: AskedIn): string {
  const quiz = `‘${shorten(title, LONGEST_TITLE)}’`;
  if (className === undefined) return `${quiz} (in the bank)`;
  return className === title ? quiz : `${quiz}, ${shorten(className, LONGEST_TITLE)}`;
}

export function quizzesNamed(all: AskedIn[]): string {
  // The bank's own entry adds nothing to a quiz of that title which is still there.
  const titles = new Set(all.flatMap(({ title, className }) => (className === undefined ? [] : title)));
  const names = [...new Set(all.filter((one) => one.className !== undefined || !titles.has(one.title)).map(quizNamed))];
  const others = names.length - MOST_NAMED;
  return (
    listed(others > 0 ? [...names.slice(0, MOST_NAMED), plural(others, 'other quiz', 'other quizzes')] : names) ||
    'the bank'
  );
}

/** "3 ideas and a model answer". */
export function describeParts(parts: SchemePart[], marked: boolean): string {
  const ideas = new Set(parts.filter(isStanding).map(({ id }) => id)).size;
  const gone = new Set(parts.flatMap((part) => (part.is === 'idea' && !isStanding(part) ? part.id : []))).size;
  const some = (is: SchemePart['is'], one: string, many: string): string | false => {
    const { length } = parts.filter((part) => part.is === is);
    return length > 0 && (length > 1 ? `${length} ${many}` : `a ${one}`);
  };
  const items = [
    ideas > 0 && plural(ideas, 'idea'),
    some('starter', 'starter', 'starters'),
    some('reference', 'model answer', 'model answers'),
    some('markScheme', 'mark scheme', 'mark schemes'),
    some('max', 'maximum', 'maxima'),
    some('kind', 'question’s kind', 'questions’ kinds'),
    gone > 0 && `${plural(gone, 'idea')} removed or merged`,
    marked && 'marked answers to learn from',
  ];
  return listed(items.filter((item) => item !== false)) || 'sorted answers to learn from';
}
