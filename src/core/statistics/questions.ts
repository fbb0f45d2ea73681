import { mean, sum } from 'd3-array';
import { answersByQuestion, type Answer, type Gradebook, type Question } from '../gradebook';
import { CLEAR_GAP, optionsOf, type OptionStatistics, type RankedAnswer } from './options';
import { FEWEST_STUDENTS, isMarked, reliabilityOf, standingsOf, type Standings } from './standing';

/** Why a question's key or marking looks wrong. */
export type Doubt = 'option-beats-key' | 'strong-do-worse' | 'nobody-right';

export interface QuestionStatistics {
  question: string;
  marked: number;
  /** The mean share of full marks (the difficulty index p). Undefined where nothing is marked. */
  facility?: number;
  /** The correlation of its marks with the rest of the quiz. Undefined with few students, or where either is constant. */
  discrimination?: number;
  options: OptionStatistics[];
  doubt?: Doubt;
}

export interface QuizStatistics {
  reliability?: number;
  questions: QuestionStatistics[];
}

/** The wrong answers are often marked first, so one that waits for its mark may be right. */
const mayEarn = ({ score, text }: Answer): boolean => (score === null ? text.trim() !== '' : score > 0);

/** Pearson's r between mark and rest: the corrected item-total correlation. */
function discriminationOf(ranked: readonly RankedAnswer[]): number | undefined {
  if (ranked.length < FEWEST_STUDENTS) return undefined;
  const centred = (values: number[]): number[] => {
    const centre = mean(values) ?? 0;
    return values.map((value) => value - centre);
  };
  const marks = centred(ranked.map(({ answer }) => answer.score));
  const rests = centred(ranked.map(({ rest }) => rest ?? 0));
  const [ofMarks, ofRests] = [marks, rests].map((values) => sum(values, (value) => value ** 2));
  if (Math.min(ofMarks, ofRests) < 1e-12) return undefined;
  return sum(marks, (mark, i) => mark * rests[i]) / Math.sqrt(ofMarks * ofRests);
}

export function questionStatistics(
  question: Question,
  answers: readonly Answer[],
  standings: Standings,
): QuestionStatistics {
  const marked = answers.filter(isMarked);
  const usual = mean(marked, ({ score }) => score);
  const ranked = marked.map((answer): RankedAnswer => {
    const standing = standings.get(answer.student);
    if (!standing || standing.questions < 2) return { answer };
    return { answer, rest: (standing.lead - answer.score + (usual ?? 0)) / (standing.possible - question.max) };
  });
  const compared = ranked.filter(({ rest }) => rest !== undefined);
  const discrimination = discriminationOf(compared);
  const options = optionsOf(question, ranked);

  let doubt: Doubt | undefined;
  if (options.some(({ beatsKey }) => beatsKey)) doubt = 'option-beats-key';
  else if ((discrimination ?? 0) * Math.sqrt(compared.length) < -CLEAR_GAP) doubt = 'strong-do-worse';
  else if (marked.length >= FEWEST_STUDENTS && !answers.some(mayEarn)) doubt = 'nobody-right';
  const facility = usual === undefined ? undefined : usual / question.max;
  return { question: question.id, marked: marked.length, facility, discrimination, options, doubt };
}

export function quizStatistics(gradebook: Gradebook): QuizStatistics {
  const standings = standingsOf(gradebook);
  return {
    reliability: reliabilityOf(standings),
    questions: answersByQuestion(gradebook).map(([question, answers]) =>
      questionStatistics(question, answers, standings),
    ),
  };
}
