// A backup of one class may go to a colleague, so it holds nothing of another class.
import type { InputFile } from '../../formats/types';
import type { FilesRecord, QuizRecord } from './records';

const isShared = ({ elsewhere }: InputFile): boolean => Boolean(elsewhere?.length);

/** A file that was shared out between classes stays behind, and so does what was noted about its rows. */
export function ownQuiz(files: FilesRecord, quiz: QuizRecord): [FilesRecord, QuizRecord] {
  if (!files.files.some(isShared)) return [files, quiz];
  const { gradebook, source } = quiz.reading;
  const leftOut = source.leftOut.map((entry) => ({ ...entry, examples: [] }));
  const own = files.files.map((file): InputFile =>
    isShared(file) ? { name: file.name, bytes: new Uint8Array(), withheld: true } : file,
  );
  return [
    { ...files, files: own },
    { ...quiz, reading: { gradebook, source: { ...source, leftOut, notes: [], doubts: [] } } },
  ];
}
