import { describe, expect, test } from 'vitest';
import { encodeTexts } from '../../../../src/cli/encode';
import { answersByQuestion } from '../../../../src/core/gradebook/answers';
import { groupAnswers } from '../../../../src/core/groups/group';
import { predictMarks } from '../../../../src/core/scoring/default';
import { writtenTexts } from '../../../../src/core/vectors/encoder/texts';
import { withPack } from '../../../../src/formats/pack/apply';
import { readPack } from '../../../../src/formats/pack/file';
import { HAS_MODEL } from '../../../support/encoder';
import { EXIT_TICKET } from '../../../support/exit-ticket';
import { gradebookOf } from '../../../support/gradebook';
import { packText } from '../../../support/packs';

const ROWS = EXIT_TICKET.filter(({ question }) => question === 'Q3');
const TEXT = ROWS[0].question_text;
const MODEL = 'From carbon dioxide in the air.';
const idea = (name, wrong, examples) => ({ name, wrong, examples: examples.split('|') });
const AIR = idea(
  'Air',
  false,
  'carbon dioxide from outside|it absorbs carbon dioxide|the gas carbon dioxide|CO2 in the air',
);
const SOIL = idea(
  'Soil',
  true,
  'it takes in soil|out of the soil|nutrients from the ground|its roots feed on the soil',
);
const LIGHT = idea('Light', true, 'sunlight becomes wood|it absorbs sunlight|out of sunlight|energy from the sun');
const RAIN = idea('Rain', true, 'the rain it drinks|rain water|it fills up with rain');
const HASTINGS = [
  idea('Cavalry', false, 'the Normans had knights on horses|their cavalry charged uphill'),
  idea('Numbers', true, 'William had a far bigger army|there were more Normans'),
];

const holding = (name) => ROWS.flatMap((row) => (row.idea === name ? row.student : [])).sort();

describe.each(HAS_MODEL ? ['words', 'words and meaning'] : ['words'])('by %s', (by) => {
  async function read(scheme?) {
    const filed = gradebookOf(
      ROWS.map(({ student, answer }) => [student, 'q', answer]),
      { q: { text: TEXT } },
    );
    const gradebook = scheme ? withPack(filed, readPack(packText([{ text: TEXT, ...scheme }]))).gradebook : filed;
    const meanings = by === 'words' ? undefined : await encodeTexts(writtenTexts(gradebook));
    const { groups } = groupAnswers(...answersByQuestion(gradebook)[0], meanings);
    /** The card with most of those who hold the planted idea, where it is nearly all of them and nearly nobody else. */
    const cardOf = (name) =>
      groups.find(({ students }) => {
        const hits = students.filter((student) => holding(name).includes(student)).length;
        return hits >= 0.75 * holding(name).length && hits >= 0.8 * students.length;
      });
    return { groups, cardOf, marks: () => predictMarks(gradebook, meanings) };
  }

  test('nothing leans either way until a right answer is known', async () => {
    const { groups, cardOf } = await read();
    expect(cardOf('soil')).toBeDefined();
    expect(groups.filter(({ likely, verdict }) => likely || verdict !== 'unknown')).toEqual([]);
  });

  test('a model answer makes the commonest answer likely wrong, and its own likes likely right', async () => {
    const { cardOf } = await read({ modelAnswer: MODEL, ideas: [] });
    expect(cardOf('soil')).toMatchObject({ verdict: 'unknown', likely: 'wrong' });
    expect(cardOf('soil').likeReference).toBeUndefined();
    expect(cardOf('right')).toMatchObject({ verdict: 'unknown', likely: 'right', likeReference: true });
  });

  test('a pack’s ideas find their holders, and one that nobody shows is no group', async () => {
    const { groups, cardOf } = await read({ ideas: [AIR, SOIL, LIGHT, RAIN] });
    expect(['right', 'soil', 'light'].map((name) => cardOf(name)?.idea)).toEqual(['Air', 'Soil', 'Light']);
    expect(groups.map(({ idea }) => idea)).not.toContain('Rain');
  });

  test('the ideas’ ids and order make no difference', async () => {
    const renamed = [LIGHT, SOIL, AIR].map((each, at) => ({ ...each, name: `Idea ${at}` }));
    const [first, second] = [await read({ ideas: [AIR, SOIL, LIGHT] }), await read({ ideas: renamed })];
    const members = ({ groups }) => groups.map(({ students }) => students.join()).sort();
    expect(members(second)).toEqual(members(first));
  });

  test('the commonest idea is proposed all the same when the pack lacks it', async () => {
    const { cardOf } = await read({ ideas: [AIR, LIGHT, RAIN] });
    expect(cardOf('soil')).toMatchObject({ idea: undefined, likely: 'wrong', name: expect.stringMatching(/soil/i) });
  });

  test('a pack about another subject finds nothing, and hides nothing', async () => {
    const [bare, misled] = [await read(), await read({ modelAnswer: 'Normans won with cavalry', ideas: HASTINGS })];
    const seen = ({ groups }) => groups.map(({ students, idea, likely }) => [students.toSorted(), idea, likely]);
    expect(seen(misled)).toEqual(seen(bare));
  });

  test('the scorer marks by the pack, with nothing marked', async () => {
    const marks = (await read({ ideas: [AIR, SOIL, LIGHT] })).marks();
    expect(marks.flatMap(({ student, score }) => (score === 1 ? student : [])).sort()).toEqual(holding('right'));
  });
});
