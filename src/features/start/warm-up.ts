import { SCREENS } from '../../app/screens';
import { answersByQuestion } from '../../core/gradebook/answers';
import { groupers } from '../groups/pool';
import { readers } from '../import/reader';
import { sampleFiles } from './sample';

let rehearsed = false;

// Whatever fails here fails again, with a message, when it is really needed.
const ignore = (): void => undefined;

/** Fetches the small parts that every file needs. */
export function preload(): void {
  groupers.warm();
  SCREENS[0].load().catch(ignore);
}

/** Uses the seconds in which a teacher picks a file to take the workers through a sample: warm code is much quicker. */
export function warmUp(): void {
  if (rehearsed) return;
  rehearsed = true;
  const [reader, grouper] = [readers.warm(), groupers.warm()];
  sampleFiles('a-week-later.csv')
    .then((files) => reader.readFiles(files))
    .then(({ gradebook }) => grouper.groupQuestions(answersByQuestion(gradebook)))
    .catch(ignore);
}
