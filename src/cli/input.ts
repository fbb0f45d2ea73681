import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import type { Answer, Gradebook, Question } from '../core/gradebook/types';

/** Reads a clean file in a plain layout. */
export async function loadGradebook(files: string[]): Promise<Gradebook> {
  const text = await readFile(files[0], 'utf8');
  const { data } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  const rows =
    'question' in data[0]
      ? data
      : data.flatMap(({ student, ...marks }) =>
          Object.entries(marks).map(([question, score]): Record<string, string> => ({ student, question, score })),
        );
  const questions = new Map<string, Question>();
  const answers = rows.map((row): Answer => {
    const question = questions.get(row.question) ?? {
      id: row.question,
      text: row.question_text || row.question,
      kind: 'marks',
      max: Number(row.max) || 1,
      reference: row.reference || undefined,
    };
    if (row.answer) question.kind = 'written';
    if (!row.max) question.max = Math.max(question.max, Number(row.score) || 0);
    questions.set(question.id, question);
    return {
      student: row.student,
      question: row.question,
      text: row.answer?.trim() ?? '',
      score: row.score ? Number(row.score) : null,
      choice: row.choice || undefined,
      misconception: row.misconception ? row.misconception === '1' : undefined,
      idea: row.idea || undefined,
    };
  });
  const students = [...new Set(rows.map((row) => row.student))].map((id) => ({ id, name: id }));
  return { students, questions: [...questions.values()], answers };
}
