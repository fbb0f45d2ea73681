import type { Remote } from 'comlink';
import { answersByQuestion, type Gradebook } from '../../core/gradebook';
import { groupers, readers } from '../../workers/clients';
import type { GroupsApi } from '../../workers/groups.worker';
import { sampleFiles } from '../shared/sample/files';

let rehearsed = false;

async function rehearseGroups(grouper: Remote<GroupsApi>, gradebook: Gradebook): Promise<void> {
  await grouper.groupQuestions(answersByQuestion(gradebook));
  // Has it load the database's code, too.
  await grouper.groupsIn('', []);
}

/** Uses the seconds in which a teacher picks a file to take the workers through a sample: warm code is much quicker. */
export function rehearse(isWaiting: () => boolean): void {
  if (rehearsed) return;
  rehearsed = true;
  const [reader, grouper] = [readers.warm(), groupers.warm()];
  sampleFiles('a-week-later.csv')
    .then(async (files) => {
      const { gradebook } = await reader.readFiles(files);
      await rehearseGroups(grouper, gradebook);
      // A large class is shared between two.
      if (isWaiting() && navigator.hardwareConcurrency > 1) await rehearseGroups(groupers.warm(2), gradebook);
    })
    .catch(() => {
      // Whatever fails here fails again, with a message, when it is really needed.
    });
}
