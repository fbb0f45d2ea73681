import { group, sum } from 'd3-array';
import { confusionOf, ratesOf } from '../../src/core/metrics/confusion';
import { SURE } from '../../src/core/scoring/advice/sure';
import type { Example } from '../../src/core/scoring/published/examples';
import { SCORER_FORMAT, SCORER_VERSION, type SavedScorer } from '../../src/core/scoring/saved/file';
import { caseOf, DOUBTFUL, type Case } from '../../src/core/scoring/saved/lewis/cases';
import { claimReader } from '../../src/core/scoring/saved/lewis/read';
import { compareText } from '../../src/core/text';
import { lewisExamples } from './examples';

/** The rules were written to fit the training answers, so all those of a case count as only this many unseen ones. */
const TRAINING_WORTH = 8;
/** No real student's answer has tested it, so nothing that it suggests may be accepted unread. */
const SUREST = SURE - 0.02;
/** Marking calls this "Unsure". */
const SUREST_IN_DOUBT = 0.7;

const rounded = (value: number): number => Math.round(value * 1000) / 1000 || 0;
const credited = (examples: Example[]): number => sum(examples, ({ share }) => share);

const readers = new Map<string, ReturnType<typeof claimReader>>();

export function caseIn({ prompt, text }: Example): Case {
  const read = readers.get(prompt) ?? claimReader(prompt);
  readers.set(prompt, read);
  return caseOf(read(text));
}

/** Each case's chance of full marks: its share among answers that the rules were not written for, drawn toward training. */
function chancesOf(training: Example[], calibration: Example[]): Map<Case, number> {
  const [fitted, unseen] = [group(training, caseIn), group(calibration, caseIn)];
  const cases = [...new Set([...fitted.keys(), ...unseen.keys()])].sort(compareText);
  return new Map(
    cases.map((name) => {
      const [own, others] = [fitted.get(name) ?? [], unseen.get(name) ?? []];
      const prior = (credited(own) + 0.5) / (own.length + 1);
      const chance = (credited(others) + TRAINING_WORTH * prior) / (others.length + TRAINING_WORTH);
      const surest = DOUBTFUL.includes(name) ? SUREST_IN_DOUBT : SUREST;
      return [name, Math.min(surest, Math.max(1 - surest, chance))];
    }),
  );
}

export function trainLewisScorer(): SavedScorer {
  const [training, calibration] = [lewisExamples('training'), lewisExamples('calibration')];
  const examples = [...training, ...calibration];
  const chances = chancesOf(training, calibration);
  const heldOut = lewisExamples('held-out');
  const { accuracy, kappa } = ratesOf(
    confusionOf(
      heldOut.map(({ share }) => share),
      heldOut.map((example) => (chances.get(caseIn(example)) ?? 0) > 0.5),
    ),
  );
  return {
    format: SCORER_FORMAT,
    version: SCORER_VERSION,
    name: 'Lewis acids and bases',
    reads: 'lewis',
    trainedOn: { answers: examples.length, questions: new Set(examples.map(({ prompt }) => prompt)).size },
    model: {
      features: [...chances.keys()],
      levels: [{ share: 1, bias: 0, weights: Array.from(chances.values(), (p) => rounded(Math.log(p / (1 - p)))) }],
      check: { leftOut: 'questions', accuracy: rounded(accuracy), kappa: rounded(kappa) },
    },
  };
}
