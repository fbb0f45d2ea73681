import { group } from 'd3-array';
import type { Gradebook } from '../../gradebook';
import { buildRows, joinColumns, type SparseRows } from '../../math';
import { compareText } from '../../text';
import type { Meanings } from '../../vectors';
import { GramColumns, incidencesOf } from './grams';
import { meaningColumns, meaningTraits, vectorsOf } from './meaning';
import { findPiles } from './piles';
import { rightnessReader, type RightnessReader } from './scheme';
import { sharedGrams } from './shared';
import { standardise, type StandardTrait } from './standardise';
import { readTexts, type Texts } from './texts';
import { traitsOf } from './traits';
import { weighViews, type WeightedView } from './weighted-views';
import { WordReader } from './words';

export interface QuestionFeatures extends Texts {
  id: string;
  /** The row of its first variant in the features of the whole class. */
  start: number;
  /** Every representation side by side. The dot product of two rows is the prior covariance of their marks. */
  matrix: SparseRows;
  /** The views that the matrix begins with. The learner picks among their columns, and weighs any others alike. */
  views: Omit<WeightedView, 'matrix'>[];
  /** By variant: whether it reads as a pile of keywords. */
  piles: boolean[];
  readScheme: RightnessReader;
}

/** All that the learner knows of the answers. It owes nothing to the marks, or to who wrote what. */
export interface Features {
  questions: QuestionFeatures[];
  traits: StandardTrait[];
  shared: SparseRows;
}

/** The prior spread of a question's difficulty. */
const DIFFICULTY = 0.36;

export function describeAnswers({ questions, answers }: Gradebook, meanings?: Meanings): Features {
  const places = group(answers.keys(), (place) => answers[place].question);
  const reader = new WordReader();
  const sorted = questions.toSorted((a, b) => compareText(a.id, b.id));
  const read = sorted.map((question) => readTexts(question, answers, places.get(question.id) ?? [], reader));
  reader.findStopWords();

  const columns = new GramColumns();
  let end = 0;
  const described = read.map((texts, at) => {
    const vectors = meanings && vectorsOf(sorted[at], texts, answers, meanings);
    const meaning = vectors ? [meaningColumns(vectors, texts.rows.length)] : [];
    const { rows, variants } = texts;
    const incidences = incidencesOf(rows, columns);
    const views = weighViews(incidences);
    const intercept = buildRows(rows.length, (row, put) => put(0, row < variants.length ? DIFFICULTY : 0));
    const features: QuestionFeatures = {
      ...texts,
      id: sorted[at].id,
      start: end,
      matrix: joinColumns([...views.map(({ matrix }) => matrix), ...meaning, intercept]),
      views: views.map(({ view, grams }) => ({ view, grams })),
      piles: findPiles(texts, incidences),
      readScheme: rightnessReader(variants, answers, meanings),
    };
    end += variants.length;
    return { features, traits: [...traitsOf(texts, incidences), ...(meanings ? meaningTraits(vectors) : [])] };
  });

  return {
    questions: described.map(({ features }) => features),
    traits: standardise(
      described.map(({ traits }) => traits),
      read.map(({ variants }) => variants.length),
    ),
    shared: sharedGrams(read, columns),
  };
}
