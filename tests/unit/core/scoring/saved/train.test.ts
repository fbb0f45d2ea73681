import { describe, expect, it } from 'vitest';
import { writeScorer } from '../../../../../src/core/scoring/saved/file';
import { phraseReader } from '../../../../../src/core/scoring/saved/phrases';
import { savedScorer } from '../../../../../src/core/scoring/saved/scorer';
import { trainScorer } from '../../../../../src/core/scoring/saved/train';
import { accuracyOn, conceptRows, predictTexts, unmarked } from '../../../../support/concept-class';
import { gradebookOf } from '../../../../support/gradebook';

const rows = conceptRows(['candle', 'log', 'nail', 'sugar']);
const scorer = trainScorer('Mass', gradebookOf(rows), 1);

describe('trainScorer', () => {
  it('carries a concept to another class and prompt, negations included', async () => {
    const fresh = conceptRows(['tablet'], { seed: 2 });
    expect(accuracyOn(fresh, await savedScorer(scorer)(gradebookOf(unmarked(fresh)), 1))).toBe(1);
    expect(scorer.trainedOn).toEqual({ answers: 160, questions: 4 });
    expect(scorer.model.check.leftOut).toBe('questions');
  });

  it('gives the same file in any row order', () => {
    expect(trainScorer('Mass', gradebookOf(rows.toReversed()), 1)).toEqual(scorer);
  });

  it('scales its marks to the new question, and holds back on another subject', async () => {
    const texts = ['Well the atoms are only rearranged', 'La photosynthèse produit du glucose'];
    const [known, foreign] = await predictTexts(savedScorer(scorer), texts, { max: 2.5 });
    expect(known).toMatchObject({ score: 2.5, heldBack: false });
    expect(foreign.heldBack).toBe(true);
  });

  it('says how many more marks it needs', () => {
    const few = rows.filter((row) => row[3] === 1).concat(rows.filter((row) => row[3] === 0).slice(0, 7));
    expect(() => trainScorer('Mass', gradebookOf(few), 1)).toThrow('3 more written answers below full marks');
  });
});

describe('what a scorer file gives away', () => {
  function trainWith(plant, name = 'Zebulon Quixote') {
    const gradebook = gradebookOf(
      rows.map(([id, question, text, score]) => [id, question, `${text} ${plant(id)}`, score]),
    );
    gradebook.students[0].name = name;
    return trainScorer('Mass', gradebook, 1);
  }
  /** The features that `word` adds to a text, which is how someone would test a file for a guessed name. */
  function tracesOf(word, { model }) {
    const [planted, other] = [word, 'xxxxx'].map((text) => phraseReader()(text));
    return [...planted.keys()].filter((feature) => !other.has(feature) && model.features.includes(feature));
  }

  it('would show a planted word that is no name and that many use', () => {
    expect(
      tracesOf(
        'Zebulon',
        trainWith(() => 'Zebulon', 'Ann Other'),
      ),
    ).not.toEqual([]);
  });

  it('holds nothing of a student’s name, though the whole class writes it', () => {
    expect(writeScorer(trainWith(() => 'Zebulon’s QUIXOTE'))).toBe(writeScorer(scorer));
  });

  it('holds nothing of a name that is not on the roster, though two students put it in every answer', () => {
    const trained = trainWith((id) => (id === 's3' || id === 's4' ? 'Wilhelmina' : ''));
    expect(tracesOf('Wilhelmina', trained)).toEqual([]);
  });

  it('holds no word of any answer or question as text', () => {
    const file = writeScorer(trainScorer('Scorer', gradebookOf(rows), 1));
    const words = rows.flatMap(([, , text]) => text.toLowerCase().match(/[a-z]{4,}/g));
    expect(words.filter((word) => file.includes(word))).toEqual([]);
  });
});
