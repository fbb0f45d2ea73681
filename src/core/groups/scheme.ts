import { range, sort } from 'd3-array';
import type { Answer, Question } from '../gradebook';
import { readSentences, SHOWN } from '../reader';
import type { Meanings } from '../vectors';
import type { Group } from './types';

const QUOTES = 3;

/** A group for each of the scheme's ideas, of the answers that were placed under it or have a sentence that shows it. */
export function schemeGroups(question: Question, answers: readonly Answer[], meanings?: Meanings): Group[] {
  const listed = question.ideas ?? [];
  const unlisted = new Set(
    answers.flatMap(({ ideas = [] }) => ideas).filter((id) => !listed.some((idea) => idea.id === id)),
  );
  const ideas = [...listed, ...Array.from(unlisted, (id) => ({ id, name: undefined, wrong: undefined }))];
  if (ideas.length === 0 || answers.length === 0) return [];
  const showings = readSentences({ ...question, ideas }, answers, meanings);
  return ideas.flatMap(({ id, name, wrong }, column): Group | [] => {
    const isTaught =
      name !== undefined || [...answers, ...(question.examples ?? [])].some((each) => each.ideas?.includes(id));
    const shown = range(answers.length).filter((row) => !answers[row].apart && showings[row][column].chance >= SHOWN);
    if (!isTaught || shown.length === 0) return [];
    const rows = sort(shown, (row) => -showings[row][column].chance);
    const students = rows.map((row) => answers[row].student);
    const { start, end } = showings[rows[0]][column].span;
    return {
      key: id,
      idea: id,
      name: name ?? answers[rows[0]].text.slice(start, end),
      ...(wrong === undefined ? { verdict: 'unknown' } : { verdict: wrong ? 'wrong' : 'right', basis: 'teacher' }),
      students,
      quotes: students.slice(0, QUOTES),
      spans: new Map(rows.map((row) => [answers[row].student, showings[row][column].span])),
      tellingWords: [],
      missingWords: [],
    };
  });
}
