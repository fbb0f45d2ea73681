// Storing a paper quiz. These run in a worker.
import { KNOWN_QUESTIONS, set, type Change } from '../../core/gradebook';
import {
  addAssessment,
  atomically,
  loadListedQuizzes,
  replaceReading,
  takeSchemes,
  type ListedQuiz,
} from '../../db/imports';
import { editAssessment } from '../../db/classes';
import type { Assessment } from '../../db/types';
import type { Identified } from '../../formats/combine/classmates';
import { membersOf } from '../../formats/combine/destination';
import { unusedId } from '../../formats/combine/rename';
import { handlesOf } from '../../formats/paper/list';
import { paperReading } from '../../formats/paper/reading';
import type { Listed, PaperQuiz } from '../../formats/paper/types';
import type { Reading } from '../../formats/types';

export interface TitledPaper extends PaperQuiz {
  title: string;
  date: number;
}

/** Says which of the bank's questions each new one is, so that it gets that scheme whatever is around it. */
function linksOf({ questions }: PaperQuiz, { gradebook }: Reading): Change[] {
  return questions.flatMap(({ lineage }, at) =>
    lineage ? set(KNOWN_QUESTIONS, gradebook.questions[at].id, { lineage, copied: [], names: [] }) : [],
  );
}

/** Stores it in the class with this id, or in a new one of this name. Gives the quiz's id. */
export async function addPaper(target: { id: string } | { name: string }, quiz: TitledPaper): Promise<string> {
  const all = await loadListedQuizzes();
  const siblings = all.filter(({ schoolClass }) => 'id' in target && schoolClass.id === target.id);
  const inClass = membersOf(siblings).map(({ id }) => id);
  const reading = paperReading(quiz, inClass);
  const title = unusedId(quiz.title, new Set(siblings.map(({ assessment }) => assessment.title)));
  const classNames = new Set(all.map(({ schoolClass }) => schoolClass.name));
  return addAssessment('id' in target ? target.id : { name: unusedId(target.name, classNames) }, {
    title,
    date: quiz.date,
    reading,
    files: [],
    links: linksOf(quiz, reading),
  });
}

/** One whose id is only their name, and who is in no other quiz, goes by their mended name or their new id from now on. */
function isRenamed(listed: Listed, stored: Identified | undefined, elsewhere: ReadonlySet<string>): boolean {
  if (!stored || stored.id !== stored.name || elsewhere.has(stored.id)) return false;
  return listed.name.trim() !== stored.name || handlesOf(listed).length > 0;
}

/** Every tick and mark stays with its student and question. */
export async function changePaper(assessment: Assessment, quiz: TitledPaper): Promise<void> {
  const inClass = (await loadListedQuizzes()).filter(({ schoolClass }) => schoolClass.id === assessment.classId);
  const isThis = (listed: ListedQuiz): boolean => listed.assessment.id === assessment.id;
  const stored = new Map(membersOf(inClass.filter(isThis)).map((member) => [member.id, member]));
  const elsewhere = new Set(membersOf(inClass.filter((listed) => !isThis(listed))).map(({ id }) => id));
  const students = quiz.students.map((listed) =>
    isRenamed(listed, stored.get(listed.student ?? ''), elsewhere) ? { ...listed, student: undefined } : listed,
  );
  const reading = paperReading({ ...quiz, students }, elsewhere);
  const student = new Map(
    reading.gradebook.students.flatMap(({ id }, at): [string, string][] => {
      const before = quiz.students[at].student;
      return before === undefined || before === id ? [] : [[before, id]];
    }),
  );
  await atomically(async () => {
    await takeSchemes(assessment, reading.gradebook, linksOf(quiz, reading));
    await replaceReading(assessment, reading, [], student.size > 0 ? { student, question: new Map() } : undefined);
    await editAssessment(assessment, { title: quiz.title, date: quiz.date });
  });
}
