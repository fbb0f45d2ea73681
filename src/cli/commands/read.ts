import type { Answer, Question, Student } from '../../core/gradebook/types';
import type { Source } from '../../formats/types';
import { loadReading } from '../input';
import type { Options } from '../options';

interface Output extends Pick<Source, 'format' | 'leftOut'> {
  students: Student[];
  questions: Question[];
  responses: Answer[];
}

export async function run(options: Options): Promise<Output> {
  const { gradebook, source } = await loadReading(options.files);
  const { students, questions, answers } = gradebook;
  return { students, questions, responses: answers, format: source.format, leftOut: source.leftOut };
}
