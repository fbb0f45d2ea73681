import { answersByQuestion } from '../../core/gradebook';
import { groupers, readers } from '../../workers/clients';
import { sampleFiles } from '../shared/sample/files';

let rehearsed = false;

/** Uses the seconds in which a teacher picks a file to take the workers through a sample: warm code is much quicker. */
export function rehearse(): void {
  if (rehearsed) return;
  rehearsed = true;
  const [reader, grouper] = [readers.warm(), groupers.warm()];
  sampleFiles('a-week-later.csv')
    .then((files) => reader.readFiles(files))
    .then(({ gradebook }) => grouper.groupQuestions(answersByQuestion(gradebook)))
    // Has it load the database's code, too.
    .then(() => grouper.groupsIn('', []))
    .catch(() => {
      // Whatever fails here fails again, with a message, when it is really needed.
    });
}
