import { describe, expect, it } from 'vitest';
import { lewisExamples } from '../../../../../scripts/lewis/examples';
import { trainLewisScorer } from '../../../../../scripts/lewis/train';
import { LEWIS_SCORER } from '../../../../../src/core/scoring/saved/lewis/shipped';
import { savedScorer } from '../../../../../src/core/scoring/saved/scorer';
import { predictTexts } from '../../../../support/concept-class';

const score = async (texts) => (await predictTexts(savedScorer(LEWIS_SCORER), texts)).map(({ score }) => score);
const PROTONS = 'The acid donates a proton to the base, and the weaker conjugate acid forms. '.repeat(6);

describe('the Lewis scorer', () => {
  it('is what the training set gives', () => {
    expect(LEWIS_SCORER).toEqual(trainLewisScorer());
  });

  it('is right about most answers to prompts that it was not trained on', async () => {
    const trained = new Set(lewisExamples('training').map(({ prompt }) => prompt));
    const heldOut = lewisExamples('held-out');
    expect(heldOut.filter(({ prompt }) => trained.has(prompt))).toEqual([]);
    const scores = await score(heldOut.map(({ text }) => text));
    expect(heldOut.filter(({ share }, at) => share === scores[at]).length / heldOut.length).toBeGreaterThan(0.85);
  });

  it.each([
    ['a very short answer', 'gives a pair', 1],
    ['misspellings', 'the sulfer doantes its eletrons', 1],
    ['a nucleophile that attacks', 'The nucleophile attacks the carbonyl.', 1],
    ['partial charges that attract', 'S is partially negative. It attracts the proton.', 1],
    ['one right clause in a long answer on protons', `${PROTONS}A lone pair attacks the H. ${PROTONS}`, 1],
    ['a verb with two objects', 'It can donate a proton or a lone pair.', 1],
    ['both roles in a list', 'The one that gives a pair is the base, the one that takes a pair is the acid.', 1],
    ['protons alone', PROTONS, 0],
    ['electrons that do nothing', 'The sulfur has two lone pairs of electrons.', 0],
    ['a label', 'Thiophenol is a Lewis acid.', 0],
    ['counting', 'Phosphorus has five valence electrons.', 0],
    ['arrows in general', 'Curved arrows show how electrons move.', 0],
    ['a denial', 'It does not donate electrons.', 0],
    ['a wrong statement beside a right one', 'The lone pair attacks the H. The acid donates electrons.', 0],
    ['a pile of keywords', 'electrons donate accept lone pair nucleophile attack', 0],
    ['words that every object has', 'constructor toString __proto__', 0],
  ])('follows the rubric on %s', async (_, text, expected) => {
    expect(await score([text])).toEqual([expected]);
  });
});
