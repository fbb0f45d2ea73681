// An idea's starter, as a pack or an assistant's reply brings it.
import { STARTER_PARTS, type WrittenStarter } from '../../core/gradebook';

/** The parts of theirs that ours lacks. A fresh question and its answer go together. */
export function partsToFill(ours: WrittenStarter = {}, theirs: WrittenStarter = {}): WrittenStarter | undefined {
  const isSameQuestion = ours.question === undefined ? ours.answer === undefined : ours.question === theirs.question;
  const parts = STARTER_PARTS.filter(
    (part) => theirs[part] && ours[part] === undefined && (isSameQuestion || part === 'error' || part === 'why'),
  );
  return parts.length > 0 ? Object.fromEntries(parts.map((part) => [part, theirs[part]])) : undefined;
}

/** What assistants call the parts of a starter, once case and punctuation are dropped. */
const STARTER_NAMES = {
  error: /^(?:spot(?:the)?)?(?:error|mistake|statement)(?:statement)?$/,
  why: /^(?:why|explanation|reason)/,
  question: /^(?:fresh|new|followup|try)?question$/,
  answer: /^(?:fresh|new|followup|model|right|correct)?answer$/,
};

/** The texts in a starter, however they are named or nested. A starter is an extra, so one that makes no sense is dropped. */
export function starterIn(given: unknown): WrittenStarter {
  const fields = (value: unknown): [string, unknown][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).map(([name, text]) => [name.toLowerCase().replace(/[^a-z]/g, ''), text])
      : [];
  const texts = fields(given)
    .flatMap(([name, value]) => [
      [name, value] as const,
      ...fields(value).map(([inner, text]) => [inner === 'text' ? name : inner, text] as const),
    ])
    .filter(([, text]) => typeof text === 'number' || (typeof text === 'string' && !/^[\s.…]*$/.test(text)));
  return Object.fromEntries(
    STARTER_PARTS.map((part) => [part, texts.find(([name]) => STARTER_NAMES[part].test(name))?.[1]]),
  );
}
