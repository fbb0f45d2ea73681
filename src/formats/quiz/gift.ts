import { titleOf, type QuizQuestion } from './question';

/** `[plain]` stops Moodle from reading the text as HTML, or its start as a weight or another format. */
const plain = (text: string): string => `[plain]${text.replace(/[\\~=#{}:]/g, '\\$&').replace(/\r\n?|\n/g, '\\n')}`;

/** Braces with no answers in them make an essay question, and `####` starts its general feedback. */
function linesOf(question: QuizQuestion): string[] {
  if ('options' in question) return question.options.map(({ text, right }) => `${right ? '=' : '~'}${plain(text)}`);
  return question.answer ? [`####${plain(question.answer)}`] : [];
}

function item(question: QuizQuestion): string {
  const lines = linesOf(question).map((line) => `\t${line}\n`);
  return `::${titleOf(question)}::${plain(question.prompt)} {\n${lines.join('')}}\n`;
}

/** Moodle's GIFT format. */
export const toGift = (questions: readonly QuizQuestion[]): string => questions.map(item).join('\n');
