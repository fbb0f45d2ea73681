import { group, greatest } from 'd3-array';
import { compareText, showsMisconception } from '../gradebook/answers';
import type { Answer, Question } from '../gradebook/types';
import { isBlank } from '../text/blank';
import { learnLexicon } from '../text/terms';
import { tokenize } from '../text/tokens';
import type { Group, Grouper } from './types';

function verdictOf(answer: Answer, question: Question): Group['verdict'] {
  const wrong = showsMisconception(answer, question);
  return wrong === undefined ? 'unknown' : wrong ? 'wrong' : 'right';
}

/** Puts each answer with the first earlier one that has much the same words. */
export const groupAnswers: Grouper = (question, answers) => {
  const sorted = answers.toSorted((a, b) => compareText(a.student, b.student));
  const written = sorted.filter((answer) => !isBlank(answer.text));
  const tokens = written.map((answer) => tokenize(answer.text));
  const { terms, stopTerms } = learnLexicon(tokens);
  const rows = written.map((answer, index) => {
    const words = tokens[index].filter((token) => !stopTerms.has(terms.get(token) ?? ''));
    return {
      answer,
      words,
      terms: new Set(words.map((word) => terms.get(word))),
      verdict: verdictOf(answer, question),
    };
  });
  type Row = (typeof rows)[number];
  const likeness = (a: Row, b: Row): number =>
    a.verdict === b.verdict
      ? [...a.terms].filter((t) => b.terms.has(t)).length / Math.sqrt(a.terms.size * b.terms.size)
      : 0;
  const leaders = rows.filter((row) => row.answer.idea !== undefined);
  const keyOf = (row: Row): string => row.answer.idea ?? `group:${row.answer.student}`;
  const members = group(
    rows.filter((row) => !row.answer.apart),
    (row) => {
      if (row.answer.idea !== undefined) return row.answer.idea;
      if (question.kind === 'choice') return `option:${row.answer.text}`;
      const nearest = greatest(leaders, (leader) => likeness(row, leader));
      if (nearest && likeness(row, nearest) >= 0.45) return keyOf(nearest);
      if (leaders.length < 100) leaders.push(row);
      return keyOf(row);
    },
  );
  const groups = [...members].flatMap(([key, held]): Group[] => {
    const idea = held.find((row) => row.answer.idea !== undefined)?.answer.idea;
    if (held.length < 2 && idea === undefined) return [];
    const students = held.map((row) => row.answer.student);
    const [{ answer, verdict, words }] = held;
    const basis = verdict === 'unknown' ? undefined : 'marks';
    return [
      {
        key,
        idea,
        name: answer.text.slice(0, 60),
        verdict,
        basis,
        students,
        quotes: students.slice(0, 3),
        tellingWords: words.slice(0, 3),
        missingWords: [],
      },
    ];
  });
  const order = ['wrong', 'unknown', 'right'];
  groups.sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict) || b.students.length - a.students.length);
  const grouped = new Set(groups.flatMap(({ students }) => students));
  return {
    question: question.id,
    groups,
    ungrouped: written.map(({ student }) => student).filter((student) => !grouped.has(student)),
    blank: sorted.filter((answer) => isBlank(answer.text)).map(({ student }) => student),
  };
};
