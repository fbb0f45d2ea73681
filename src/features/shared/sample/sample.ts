import { importFiles } from '../../../state/importer.svelte';
import { linkTo, navigate } from '../../../state/route.svelte';
import { listClasses } from '../../../db/classes';
import { writeChanges } from '../../../db/decisions';
import { newId } from '../../../db/ids';
import { addAssessment, atomically, loadListedQuizzes, type NewAssessment } from '../../../db/imports';
import { readers } from '../../../workers/clients';
import { EXPLANATIONS, sampleFiles, SECOND_PERIOD, TICKET } from './files';

const DAY = 24 * 60 * 60 * 1000;

async function sampleQuiz(name: string, title: string, daysAgo: number): Promise<NewAssessment> {
  const files = await sampleFiles(name);
  const reading = await readers.run((api) => api.readFiles(files));
  return { title, date: Date.now() - daysAgo * DAY, reading, files };
}

const sampleTicket = (): Promise<NewAssessment> => sampleQuiz(TICKET, 'Exit ticket', 0);

async function createSample(): Promise<string> {
  const first = await sampleQuiz('energy-and-matter.csv', 'Energy and matter', 8);
  const second = await sampleQuiz('a-week-later.csv', 'A week later', 1);
  const ticket = await sampleTicket();
  const { sampleReteaching } = await import('./starters');
  const [retaught, checked] = sampleReteaching(first.reading.gradebook, second.reading.gradebook, newId);
  const classId = newId();
  return atomically(async () => {
    const id = await addAssessment({ id: classId, name: 'Sample science class', invented: true }, first);
    await writeChanges({ id, classId }, retaught);
    await writeChanges({ id: await addAssessment(classId, second), classId }, checked);
    await addAssessment(classId, ticket);
    return id;
  });
}

/** Opens the invented class at its first quiz, creating it where it is not on the device. */
export async function openSample(): Promise<void> {
  const existing = (await listClasses()).find(({ invented }) => invented);
  navigate(linkTo(existing ? existing.quizzes[0].id : await createSample(), 'overview'));
}

async function quizFrom(file: string, classId: string): Promise<string | undefined> {
  const quizzes = await loadListedQuizzes();
  return quizzes.find(({ schoolClass, outline }) => schoolClass.id === classId && outline.firstFile === file)
    ?.assessment.id;
}

async function addExplanations(classId: string): Promise<string> {
  const [quiz, { sampleMarking }] = await Promise.all([
    sampleQuiz(EXPLANATIONS, 'July and January', 0),
    import('./marking'),
  ]);
  const changes = sampleMarking(quiz.reading.gradebook, newId);
  return atomically(async () => {
    const id = await addAssessment(classId, quiz);
    await writeChanges({ id, classId }, changes);
    return id;
  });
}

/** Opens the question that is partly marked by points, adding it the first time. */
export async function openExplanations(classId: string): Promise<void> {
  navigate(linkTo((await quizFrom(EXPLANATIONS, classId)) ?? (await addExplanations(classId)), 'overview'));
}

/** Opens the sample's exit ticket, adding it where the sample was made without it or it has been deleted. */
export async function openTicket(classId: string): Promise<void> {
  const existing = await quizFrom(TICKET, classId);
  navigate(linkTo(existing ?? (await addAssessment(classId, await sampleTicket())), 'overview'));
}

/** Brings in another period's answers to the ticket, as if the teacher had dropped its file on the class. */
export async function addSecondPeriod(classId: string): Promise<void> {
  const response = await fetch(`sample/${SECOND_PERIOD}`);
  await importFiles([new File([await response.blob()], SECOND_PERIOD)], classId);
}
