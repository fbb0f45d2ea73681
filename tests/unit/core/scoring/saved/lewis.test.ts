import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lewisExamples } from '../../../../../scripts/lewis/examples';
import { trainLewisScorer } from '../../../../../scripts/lewis/train';
import { SURE } from '../../../../../src/core/scoring/advice/sure';
import { rubricOf } from '../../../../../src/core/scoring/saved/lewis/rubric';
import { lewisReader } from '../../../../../src/core/scoring/saved/lewis/scorer';
import { LEWIS_SCORER } from '../../../../../src/core/scoring/saved/lewis/shipped';
import { savedScorer } from '../../../../../src/core/scoring/saved/scorer';
import { predictTexts } from '../../../../support/concept-class';

const ADDUCT = 'Why does NH3 react with BF3?';
const PROTONS = 'The acid donates a proton to the base, and the weaker conjugate acid forms. '.repeat(6);

const predict = (texts, text = ADDUCT) => predictTexts(savedScorer(LEWIS_SCORER), texts, { text });

async function verdicts(texts, question) {
  const predictions = await predict(texts, question);
  return predictions.map(({ probability }) =>
    probability >= 0.75 ? 'right' : probability <= 0.25 ? 'wrong' : 'unsure',
  );
}

describe('the Lewis scorer', () => {
  it('is what the training set gives', () => {
    expect(LEWIS_SCORER).toEqual(trainLewisScorer());
  });

  it('is as often right as it says, on prompts that neither its rules nor its weights have seen', async () => {
    const seen = new Set([...lewisExamples('training'), ...lewisExamples('calibration')].map(({ prompt }) => prompt));
    const heldOut = lewisExamples('held-out');
    expect(heldOut.filter(({ prompt }) => seen.has(prompt))).toEqual([]);
    let [right, confidence] = [0, 0];
    for (const { text, prompt, share } of heldOut) {
      const [{ score, probability }] = await predict([text], prompt);
      right += Number(score === share) / heldOut.length;
      confidence += Math.max(probability, 1 - probability) / heldOut.length;
    }
    expect(right).toBeGreaterThan(0.85);
    expect(right).toBeGreaterThan(confidence - 0.03);
  });

  // Each is tried as it stands, and with the two parties changing places.
  it.each([
    ['one clause', 'BASE donates a lone pair to ACID'],
    ['two clauses', 'ACID accepts electrons and BASE donates electrons'],
    ['a reason before the deed', 'ACID has an empty orbital so BASE donates its lone pair'],
    ['a passive', 'A lone pair is donated by BASE to ACID'],
    ['a passive of taking', 'The pair is accepted by ACID'],
    ['a passive with the taker first', 'ACID is given two electrons by BASE'],
    ['two objects', 'BASE gives ACID a pair'],
    ['"from… to…"', 'Electrons move from BASE to ACID'],
    ['"to… from…"', 'A pair is transferred to ACID from BASE'],
    ['a noun for the deed', 'There is donation of a pair by BASE'],
    ['a relative clause', 'BASE has a pair which ACID accepts'],
    ['an interruption', 'ACID, which is small, takes the pair'],
    ['a relative clause on the object', 'There is a reaction with BASE, which donates a pair'],
    ['pronouns across sentences', 'BASE has a lone pair. It donates it.'],
    ['an opening with no subject', 'By donating its pair, BASE forms a bond'],
    ['an unsaid object', 'A pair moves: BASE donates and ACID accepts'],
    ['"respectively"', 'ACID and BASE accept and donate a pair, respectively'],
    ['donor and acceptor', 'The electron pair donor is BASE'],
    ['a denial and a correction', "ACID doesn't give electrons, it takes them"],
    ['"does" for the verb', "ACID doesn't donate the pair, BASE does"],
    ['whose pair it is', 'The lone pair on BASE attacks ACID'],
  ])('reads who gives in %s', async (_, form) => {
    for (const [base, acid] of [
      ['the base', 'the acid'],
      ['NH3', 'BF3'],
      ['ammonia', 'boron trifluoride'],
      ['N', 'B'],
    ]) {
      const said = (giver, taker) => form.replaceAll('BASE', giver).replaceAll('ACID', taker);
      expect(await verdicts([said(base, acid), said(acid, base)]), said(base, acid)).toEqual(['right', 'wrong']);
    }
  });

  it.each([
    ['Water donates a lone pair', 'HCl + H2O → H3O+ + Cl−. Why?', 'NH3 + H2O ⇌ NH4+ + OH−. Why?'],
    ['It accepts a pair', 'Why is AlCl3 an acid?', 'Why can pyridine act as a base?'],
    ['DMAP gives a pair to TMSOTf', 'DMAP is a base. What happens?', 'TMSOTf is the base here. What happens?'],
  ])('takes the parts in ‘%s’ from the question', async (answer, fits, contradicts) => {
    expect([await verdicts([answer], fits), await verdicts([answer], contradicts)]).toEqual([['right'], ['wrong']]);
  });

  it.each([
    ['Thiophene is the base. Thiophene gives a pair.', 'Thiophene is the acid. Thiophene gives a pair.'],
    [
      'It is a base if it gives a pair and an acid if it takes one',
      'It is an acid if it gives a pair and a base if it takes one',
    ],
    ['As an acid it gives H+, and as a base it gives a pair', 'As a base it gives H+, and as an acid it gives a pair'],
    ['It gives a pair, making it a base', 'It gives a pair, making it an acid'],
  ])('takes the parts in ‘%s’ from the answer', async (right, wrong) => {
    expect(await verdicts([right, wrong], 'Explain.')).toEqual(['right', 'wrong']);
  });

  it('gives no parts to compounds that are only compared', async () => {
    expect(
      await verdicts(['Water donates its pair less readily'], 'Why is NH3 a stronger base than water?'),
    ).not.toContain('wrong');
  });

  it('lets the pair of a broken bond go to the rest of the acid', async () => {
    const answers = ['The H gives its electrons to the Cl', 'HCl gives its electrons to the oxygen'];
    expect(await verdicts(answers, 'HCl reacts with water. Why?')).toEqual(['right', 'wrong']);
  });

  it.each([
    ['a very short answer', 'gives a pair', 'right'],
    ['misspellings', 'the nitrogen doantes its eletrons', 'right'],
    ['a nucleophile that attacks', 'The nucleophile attacks the boron.', 'right'],
    ['partial charges that attract', 'N is partially negative. It attracts the boron.', 'right'],
    ['one right clause in a long answer on protons', `${PROTONS}A lone pair attacks the H. ${PROTONS}`, 'right'],
    ['a verb with two objects', 'It can donate a proton or a lone pair.', 'right'],
    ['both roles in a list', 'The one that gives a pair is the base, the one that takes a pair is the acid.', 'right'],
    ['a lack of electrons', 'Boron lacks electrons and accepts a pair.', 'right'],
    ['"them" after a proton', 'The base gives two electrons to the proton and the acid takes them', 'right'],
    ['an unnamed partner', 'Because B is electron deficient other molecules can donate a pair to the boron.', 'right'],
    ['a label after an unnamed partner', 'NH3 gives a pair to something else (base)', 'right'],
    ['protons alone', PROTONS, 'wrong'],
    ['electrons that do nothing', 'The nitrogen has a lone pair of electrons.', 'wrong'],
    ['a label', 'BF3 is a Lewis acid.', 'wrong'],
    ['counting', 'Boron has three valence electrons.', 'wrong'],
    ['arrows in general', 'Curved arrows show how electrons move.', 'wrong'],
    ['a backwards statement beside a right one', 'The lone pair attacks the B. The acid donates electrons.', 'wrong'],
    ['a wrong label beside a right statement', 'N gives a pair to B. BF3 is the base.', 'wrong'],
    ['words that every object has', 'constructor toString __proto__', 'wrong'],
    ['a pronoun that may be either party', 'BF3 reacts with NH3 because it can donate a pair.', 'unsure'],
    ['compounds that it does not know', 'Thiophene gives a pair to selenium.', 'unsure'],
    ['a verb that it does not know', 'The nitrogen bestows its lone pair.', 'unsure'],
    ['an attack with no word of electrons', 'NH3 attacks BF3.', 'unsure'],
  ])('follows the rubric on %s', async (_, text, expected) => {
    expect(await verdicts([text])).toEqual([expected]);
  });

  it.each([
    'It does not donate electrons.',
    'NH3 never gives its pair to BF3.',
    'No electrons are donated.',
    'A pair cannot be accepted by BF3.',
    'It has no pair to donate.',
    'Neither of them gives or takes a pair.',
    'The base is unable to share its electrons.',
    'The base does not want to donate a pair.',
    'It is not true that the base gives a pair.',
    'BF3 is not an electron pair acceptor.',
    'The nucleophile does not attack.',
    'NH3 takes a proton without donating a pair.',
  ])('gives nothing to ‘%s’', async (text) => {
    expect(await predict([text])).toMatchObject([{ score: 0 }]);
  });

  it('is never confident of credit for a pile of keywords', async () => {
    const terms =
      'electrons,lone pair,donate,accept,attack,nucleophile,electrophile,Lewis acid,Lewis base,empty orbital,donor,acceptor,bond';
    const piles = fc.tuple(
      fc.shuffledSubarray(terms.split(','), { minLength: 5 }),
      fc.constantFrom(' ', ', ', '. ', '\n'),
    );
    const texts = fc.sample(piles, { numRuns: 3000, seed: 1 }).map(([words, gap]) => words.join(gap));
    const found = await verdicts(texts);
    expect(texts.filter((_, at) => found[at] === 'right')).toEqual([]);
  });

  it('reads any run of its words, and is never sure enough to be accepted unread', async () => {
    const words =
      'the acid base pair gives is given by to from which it its and or not , ( ) . respectively NH3 as does H donor'.split(
        ' ',
      );
    const texts = fc.sample(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 15 }), {
      numRuns: 1000,
      seed: 1,
    });
    const predictions = await predict(
      texts.map((run) => `${run.join(' ')} x`).concat(texts.map((run) => `N ${run.join(' ')}`)),
    );
    expect(predictions.filter(({ probability }) => !(probability < SURE && probability > 1 - SURE))).toEqual([]);
  });

  it('holds back on another language', async () => {
    expect(await predict(['Der Stickstoff stellt sein freies Elektronenpaar zur Verfügung'])).toMatchObject([
      { heldBack: true },
    ]);
  });
});

describe('the Lewis rubric as points', () => {
  const points = (answer) =>
    rubricOf(lewisReader({ text: ADDUCT })(answer)).map(({ standing, sentence }) => [
      standing,
      sentence && answer.slice(sentence.start, sentence.end),
    ]);

  it('gives each point the sentence that decides it', () => {
    expect(points('They react. N gives a pair to B. BF3 is the base.')).toEqual([
      ['met', 'N gives a pair to B.'],
      ['met', 'N gives a pair to B.'],
      ['broken', 'BF3 is the base.'],
    ]);
    expect(points('A pair moves. The acid gives it.').slice(0, 2)).toEqual([
      ['met', 'A pair moves.'],
      ['broken', 'The acid gives it.'],
    ]);
    expect(points('They react. N has a pair.')).toEqual([
      ['missing', 'N has a pair.'],
      ['missing', undefined],
      ['met', undefined],
    ]);
  });

  it('takes the compounds of "Explain your answer" from the question before', () => {
    const read = lewisReader({
      text: 'Explain your answer.',
      stem: { text: 'What forms when HCl reacts with water?' },
    });
    expect(rubricOf(read('Water accepts a pair'))[1].standing).toBe('broken');
  });
});
