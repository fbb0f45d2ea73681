import { describeProblem } from '../../app/problems';
import { linkTo, navigate } from '../../app/route.svelte';
import { addAssessment } from '../../db/imports';
import { readers } from './reader';

export const importing = $state({ problem: '' });

/** Reads files into a class, or into a new one, and opens the result. */
export async function importFiles(chosen: File[], classId?: string): Promise<void> {
  try {
    const files = await Promise.all(
      chosen.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    const reading = await readers.run((api) => api.readFiles(files));
    const title = files[0].name.replace(/\.\w+$/, '');
    const id = await addAssessment(classId ?? { name: title }, { title, date: Date.now(), reading, files });
    navigate(linkTo(id, 'overview'));
  } catch (error) {
    importing.problem = describeProblem(error);
  }
}
