import { group } from 'd3-array';
import { answersByQuestion } from '../../core/gradebook/answers';
import type { Answer, Gradebook, Idea } from '../../core/gradebook/types';
import { toCsv } from './csv';
import { totalsOf } from './totals';

type Ideas = ReadonlyMap<string, Idea>;

const ideaOf = ({ idea }: Answer, ideas: Ideas): Idea | undefined => (idea === undefined ? undefined : ideas.get(idea));

/** A row for each student: marks, the total or why there is none, the ideas that they hold, and the feedback on those. */
export function studentSheet(gradebook: Gradebook, ideas: Ideas): string {
  const { questions, answers } = gradebook;
  const byStudent = group(answers, ({ student }) => student);
  const rows = totalsOf(gradebook).map((total) => {
    const { id, name } = total.student;
    const own = new Map(byStudent.get(id)?.map((answer) => [answer.question, answer]));
    const counted = questions.map((question) => own.get(question.id));
    const held = [...new Set(counted.flatMap((answer) => (answer && ideaOf(answer, ideas)) ?? []))];
    return [
      ...[name, id === name ? '' : id],
      ...counted.map((answer) => answer?.score),
      ...[total.points, total.points === null ? total.why : ''],
      held.map((idea) => idea.name).join('\n'),
      held.flatMap(({ comment }) => comment || []).join('\n'),
    ];
  });
  const headings = questions.map(({ text, max }) => `${text} (/${max})`);
  return toCsv([['Name', 'ID', ...headings, 'Total', 'Why no total', 'Ideas', 'Feedback'], ...rows]);
}

/** A row for each answer, with its mark, idea and feedback. */
export function answerSheet(gradebook: Gradebook, ideas: Ideas): string {
  const names = new Map(gradebook.students.map(({ id, name }) => [id, name]));
  const rows = answersByQuestion(gradebook).flatMap(([question, answers]) =>
    answers.map((answer) => {
      const { student, choice, text, score } = answer;
      const [name, idea] = [names.get(student), ideaOf(answer, ideas)];
      return [
        name,
        student === name ? '' : student,
        question.text,
        choice,
        text,
        score,
        question.max,
        idea?.name,
        idea?.comment,
      ];
    }),
  );
  return toCsv([['Name', 'ID', 'Question', 'Choice', 'Answer', 'Mark', 'Out of', 'Idea', 'Feedback'], ...rows]);
}
