// Storing a paper quiz. These run in a worker.
import { KNOWN_QUESTIONS, set, type Change } from '../../core/gradebook';
import { addAssessment, atomically, loadListedQuizzes, replaceReading, takeSchemes } from '../../db/imports';
import { editAssessment } from '../../db/classes';
import type { Assessment } from '../../db/types';
import { membersOf } from '../../formats/combine/destination';
import { unusedId } from '../../formats/combine/rename';
import { paperReading } from '../../formats/paper/reading';
import type { PaperQuiz } from '../../formats/paper/types';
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

/** Every student and question keeps its id, and so its ticks and marks. */
export async function changePaper(assessment: Assessment, quiz: TitledPaper): Promise<void> {
  const siblings = (await loadListedQuizzes()).filter(({ schoolClass }) => schoolClass.id === assessment.classId);
  const inClass = membersOf(siblings).map(({ id }) => id);
  const reading = paperReading(quiz, inClass);
  await atomically(async () => {
    await takeSchemes(assessment, reading.gradebook, linksOf(quiz, reading));
    await replaceReading(assessment, reading, []);
    await editAssessment(assessment, { title: quiz.title, date: quiz.date });
  });
}
