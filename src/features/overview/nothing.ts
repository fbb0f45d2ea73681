import { sum } from 'd3-array';
import { isOnPaper, type Gradebook, type Tally } from '../../core/gradebook';

const ALL_RIGHT = {
  title: 'Everyone who answered is right',
  help: 'There is nothing to reteach here. A harder question may show more.',
};

function whyNoneOnPaper(tallies: Tally[]): { title: string; help: string } {
  const help = 'Tick the points and wrong ideas on each paper, and those that students share will show here.';
  if (sum(tallies, ({ wrong, partly }) => wrong + partly) > 0)
    return { title: 'No wrong idea or missed point is shared yet', help };
  return sum(tallies, ({ right }) => right) > 0 ? ALL_RIGHT : { title: 'No paper is marked yet', help };
}

/** Why a quiz shows no shared ideas, and what would help. */
export function whyNoFindings({ students, questions }: Gradebook, tallies: Tally[]): { title: string; help: string } {
  if (isOnPaper({ questions })) return whyNoneOnPaper(tallies);
  if (questions.every(({ kind }) => kind === 'marks')) {
    return {
      title: 'This file holds marks, but no answers',
      help: 'It shows which questions and topics were weak. To see what students thought, add an export with their answers.',
    };
  }
  if (students.length < 2) {
    return {
      title: 'One student is too few to share an idea',
      help: 'Add the whole class’s answers to see what they have in common.',
    };
  }
  if (sum(tallies, ({ wrong, partly, unmarked }) => wrong + partly + unmarked) === 0) {
    return sum(tallies, ({ right }) => right) > 0
      ? ALL_RIGHT
      : { title: 'Every answer is blank', help: 'Check with ‘Fix’ that the right columns were read as answers.' };
  }
  return {
    title: 'No wrong idea is shared by two or more students',
    help: 'Read the answers under Questions, where you can put some together yourself.',
  };
}
