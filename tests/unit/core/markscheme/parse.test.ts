import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseScheme, reachOf, alternativesIn, writeScheme, type MarkScheme } from '../../../../src/core/markscheme';

/** "name=worth +accepted -rejected @list:most", with a worth of 1 left out. */
function summary({ points, wrong, notes, total }: MarkScheme): string {
  return [
    ...points.map(({ name, marks, accept, reject, anyOf }) =>
      [
        marks === 1 ? name : `${name}=${marks}`,
        ...accept.map((text) => `+${text}`),
        ...reject.map((text) => `-${text}`),
        ...(anyOf ? [`@${anyOf.list}:${anyOf.most}`] : []),
      ].join(' '),
    ),
    ...wrong.map((name) => `WRONG ${name}`),
    ...notes.map((note) => `NOTE ${note}`),
    ...(total === undefined ? [] : [`TOTAL ${total}`]),
  ].join(' | ');
}

const TWO = 'axis is tilted | light is more direct';
const ANY_TWO = 'heat @0:2 | light @0:2 | water @0:2';

const SCHEMES: Record<string, [text: string, understood: string, max?: number][]> = {
  'bullets and numbers': [
    ...['• ', '- ', '-', '* ', '– ', '·\t', '\uf0b7\t', 'o\t', '➢ ', '✓ ', '> ', '▪', '☐ '].map(
      (bullet): [string, string] => [`${bullet}axis is tilted\r\n${bullet}light is more direct`, TWO],
    ),
    ['axis is tilted\nlight is more direct', TWO],
    ['axis is tilted\n\n\nlight is more direct\n', TWO],
    ['1. axis is tilted\n2. light is more direct.', TWO],
    ['1)\taxis is tilted\n2)\tlight is more direct', TWO],
    ['(1) axis is tilted\n(2) light is more direct', TWO],
    ['1 axis is tilted ;\n2 light is more direct ;', TWO],
    ['(a) axis is tilted\n(b) light is more direct', TWO],
    ['i. axis is tilted\nii. light is more direct', TWO],
    ['MP1 axis is tilted\nMP2 light is more direct', TWO],
    ['M1 axis is tilted\nM2 light is more direct', TWO],
    ['axis is tilted B1\nlight is more direct B1', TWO],
    ['M1 for a common denominator\nB2 for 11/12 oe', 'a common denominator | 11/12=2'],
    ['**Mark scheme**\n- **axis is tilted**\n- light\u00a0is more direct', TWO],
    ['Why is it warmer in summer?\naxis is tilted\nlight is more direct', TWO],
    ['Explain the seasons. (2 marks)\n• axis is tilted\n• light is more direct', `${TWO} | TOTAL 2`],
    ['Students should mention:\n- axis is tilted\n- light is more direct', TWO],
    ['• 光合作用需要光\n• الماء ضروري', '光合作用需要光 | الماء ضروري'],
  ],
  'one line': [
    ['axis is tilted; light is more direct', TWO],
    ['axis is tilted;light is more direct;', TWO],
    ['axis is tilted (1) light is more direct (1)', TWO],
    ['axis is tilted (1), and light is more direct (1).', TWO],
    ['axis is tilted ✓ light is more direct ✓', TWO],
    ['1. axis is tilted 2. light is more direct', TWO],
    ['(1) axis is tilted, (2) light is more direct', TWO],
    ['a) axis is tilted b) light is more direct', TWO],
    ['• axis is tilted • light is more direct', TWO],
    ['Answer: axis is tilted; light is more direct [2]', `${TWO} | TOTAL 2`],
    ['axis is tilted (1) light is more direct (2)', 'axis is tilted | light is more direct=2'],
    ['The axis is tilted.', 'The axis is tilted'],
  ],
  'wrapped lines': [
    ['• axis is\ntilted\n• light is more\n  direct', TWO],
    ['•\naxis is tilted\n•\nlight is more direct', TWO],
    ['axis is\ntilted (1)\nlight is more\ndirect (1)', TWO],
    ['1. plants photo-\nsynthesise\n2. light comes from the\nSun', 'plants photosynthesise | light comes from the Sun'],
    ['axis is tilted\n1\nlight is more direct\n1\n[2]', `${TWO} | TOTAL 2`],
    ['axis is tilted\nlight is more direct\n1\n1', TWO],
    [
      'Answer\tMark\tGuidance\naxis is tilted\t1\tallow leans\nlight is more direct\t2',
      'axis is tilted +leans | light is more direct=2',
    ],
  ],
  worths: [
    ['axis is tilted [2 marks]\nlight is more direct [1 mark]', 'axis is tilted=2 | light is more direct'],
    ['axis is tilted - 2 marks\nlight is more direct = 1 mark', 'axis is tilted=2 | light is more direct'],
    ['axis is tilted (2 pts)\nlight is more direct: 3 points', 'axis is tilted=2 | light is more direct=3'],
    ['axis is tilted ...... 2\nlight is more direct      1', 'axis is tilted=2 | light is more direct'],
    ['1 mark for saying that axis is tilted\n1 mark for the idea that light is more direct', TWO],
    ['Award one mark for axis is tilted and one mark for light is more direct.', TWO],
    ['1 for axis is tilted, 1 for light is more direct', TWO],
    ['1 pt: axis is tilted\n2 pts: light is more direct', 'axis is tilted | light is more direct=2'],
    ['2 marks for the method, 1 mark for the unit', 'the method=2 | the unit', 3],
    ['+1 axis is tilted\n+2 light is more direct', 'axis is tilted | light is more direct=2'],
    ['[1] axis is tilted\n[1] light is more direct', TWO],
    ['(1) axis is tilted\n(1) light is more direct', TWO],
    [
      'heat (½)\nlight (0.5)\nwater (1/2 mark)\nair (0,5)\nsoil (1½)',
      'heat=0.5 | light=0.5 | water=0.5 | air=0.5 | soil=1.5',
    ],
    ['Half a mark for the unit; 1.5 marks for the value', 'the unit=0.5 | the value=1.5'],
    ['2 marks each:\n- heat\n- light', 'heat=2 | light=2'],
    ['- heat\n- light\n(½ mark each)', 'heat=0.5 | light=0.5'],
    ['One mark for each of the following: heat, light and air, water', 'heat | light and air | water'],
    ['heat - 2\nlight - 1', 'heat=2 | light'],
    ['heat /2\nlight /1', 'heat=2 | light'],
    ['heat = 2\nlight: 1', 'heat=2 | light', 3],
    ['mass = 2\ntime = 4', 'mass = 2 | time = 4', 2],
    ['| Point | Marks |\n|---|---|\n| heat | 2 |\n| light | 1 |', 'heat=2 | light'],
    [
      'Claim (1 point): plants need light\nEvidence (2 points): cites the table',
      'Claim: plants need light | Evidence: cites the table=2',
    ],
    ['Causes (2 marks): heat; light; water', `${ANY_TWO} | TOTAL 2`],
    ['Each point is worth 2 marks\nheat\nlight', 'heat=2 | light=2'],
    ['Students should mention: heat, light and water (1 mark each)', 'heat | light | water'],
    ['+2 heat\n+1 light\n-1 says soil', 'heat=2 | light | NOTE -1 says soil'],
    ['Explain the seasons. (2)\naxis is tilted\nlight is more direct', `${TWO} | TOTAL 2`],
    ['heat (1)\nlight (3)\nTotal 4', 'heat | light=3 | TOTAL 4'],
    ['heat (1) light (1) (Total for Question 3 = 2 marks)', 'heat | light | TOTAL 2'],
    ['heat\nlight\n[Total: 2]', 'heat | light | TOTAL 2'],
    ['heat\nlight\n2 marks in total', 'heat | light | TOTAL 2'],
  ],
  lists: [
    ['Any two of:\n• heat\n• light\n• water', ANY_TWO],
    ['any 2 from\nheat\nlight\nwater', ANY_TWO],
    ['Any TWO from the following:\n\nheat\n\nlight\n\nwater', ANY_TWO],
    ['Any two of: heat; light; water', ANY_TWO],
    ['any two of heat, light or water', ANY_TWO],
    ['Accept any two of heat / light / water', ANY_TWO],
    ['Two from:\n- heat\n- light\n- water', ANY_TWO],
    ['heat; light; water (any 2)', ANY_TWO],
    ['Any two reasons:\n- heat\n- light\n- water', ANY_TWO],
    ['Any two from: (2 marks)\n- heat\n- light\n- water', `${ANY_TWO} | TOTAL 2`],
    ['- heat\n- light\n- water\nmax 2', `${ANY_TWO} | TOTAL 2`],
    ['heat ; light ; water ; [max 2]', `${ANY_TWO} | TOTAL 2`],
    ['heat; light; water; 2 max', `${ANY_TWO} | TOTAL 2`],
    ['1 mark each, up to a maximum of 2 marks:\n- heat\n- light\n- water', `${ANY_TWO} | TOTAL 2`],
    ['Award 1 mark per correct point (max 2)\n- heat\n- light\n- water', `${ANY_TWO} | TOTAL 2`],
    ['Any two of (2 marks each):\n- heat\n- light\n- water', 'heat=2 @0:2 | light=2 @0:2 | water=2 @0:2'],
    ['Any two of: heat; light', 'heat | light'],
    ['heat (2); light (1); water (1); max 3', 'heat=2 | light | water | TOTAL 3'],
    ['It grows (1)\nPlus any two of:\n- heat\n- light\n- water', `It grows | ${ANY_TWO}`],
    ['Any two of:\n- heat\n- light\n- water\n\n- it grows', `${ANY_TWO} | it grows`],
    ['Any two of:\n- heat\n- light\n- water\nAND\n- it grows', `${ANY_TWO} | it grows`],
    ['Any two of: heat, light, water\nit grows', `${ANY_TWO} | it grows`],
    [
      '1. It grows\n2. Any two of:\n   a) heat\n   b) light\n   c) water\n3. It flowers',
      `It grows | ${ANY_TWO} | It flowers`,
    ],
    [
      'Causes (max 2):\n- heat\n- light\n- water\nEffects (max 1):\n- growth\n- seeds\nTotal 3',
      `${ANY_TWO} | growth @1:1 | seeds @1:1 | TOTAL 3`,
    ],
    [
      'Causes: any two of heat, light, water\nEffects: any one of growth, seeds',
      `${ANY_TWO} | growth @1:1 | seeds @1:1`,
    ],
    ['- heat\n- light\n- water\n(max 2)\n- growth\n- seeds\n(max 1)', `${ANY_TWO} | growth @1:1 | seeds @1:1`],
    ['Causes (2 marks)\n- heat\n- light\n- water\nEffects (2 marks)\n- growth\n- seeds', `${ANY_TWO} | growth | seeds`],
  ],
  asides: [
    ['axis is tilted (accept leans) (1)\nlight is more direct (1)', 'axis is tilted +leans | light is more direct'],
    ['light (allow sunlight) is absorbed', 'light is absorbed +sunlight'],
    [
      '• axis is tilted\nAccept: Earth leans\n• light is more direct\nDo not accept more heat',
      'axis is tilted +Earth leans | light is more direct -more heat',
    ],
    [
      'axis is tilted (1) ALLOW leans IGNORE spins\nlight is more direct (1) NOT closer',
      'axis is tilted +leans -spins | light is more direct -closer',
    ],
    [
      'axis is tilted, accept "leans" or "slants"; light is more direct (not hotter)',
      'axis is tilted +leans +slants | light is more direct -hotter',
    ],
    ['- axis is tilted. Reject wobbles. Allow leans', 'axis is tilted +leans -wobbles'],
    [
      '- axis is tilted\n  Not wobbles\n- light is more direct\n  ignore references to heat',
      'axis is tilted -wobbles | light is more direct -heat',
    ],
    ['•\taxis is tilted\no\te.g. it leans\n•\tlight is more direct', 'axis is tilted +it leans | light is more direct'],
    [
      '- axis is tilted\n- light is more direct\nAccept the axis leans',
      'axis is tilted +the axis leans | light is more direct',
    ],
    [
      '1. light is more direct\nDo not accept:\n- closer\n- hotter\n2. axis is tilted',
      'light is more direct -closer -hotter | axis is tilted',
    ],
    ['light is more direct (1)\nDon’t accept closer; hotter', 'light is more direct -closer -hotter'],
    ['light is more direct (1)\nNo marks for ‘closer’.', 'light is more direct -closer'],
    [
      'axis is tilted OR Earth leans (1)\nlight is more direct (1)',
      'axis is tilted +Earth leans | light is more direct',
    ],
    ['axis is tilted\nor\nEarth leans\nlight is more direct', 'axis is tilted +Earth leans | light is more direct'],
    ['axis is tilted (1) OR Earth leans (1)', 'axis is tilted +Earth leans'],
    ['axis is tilted owtte; light is more direct / AW ;', TWO],
    ['axis is tilted (or words to that effect) (1) light is more direct (OWTTE) (1)', TWO],
    [
      'hotter particles move faster ORA (1)',
      'hotter particles move faster | NOTE hotter particles move faster: the reverse argument counts too',
    ],
    [
      '- heat\n- light\nAccept any other valid answer\nIgnore spelling\nMax 1 if no units',
      'heat | light | NOTE Accept any other valid answer | NOTE Ignore spelling | NOTE Max 1 if no units',
    ],
    ['- heat\nDeduct 1 mark for a wrong unit', 'heat | NOTE Deduct 1 mark for a wrong unit'],
    [
      '- axis is tilted\nCommon misconceptions:\n- we are closer\n- the Sun burns hotter',
      'axis is tilted | WRONG we are closer | WRONG the Sun burns hotter',
    ],
  ],
  'exam boards’ layouts': [
    [
      'any two from:\n• heat\nallow warmth\ndo not accept fire\n• light\n• water\n2',
      'heat +warmth -fire @0:2 | light @0:2 | water @0:2 | TOTAL 2',
    ],
    ['An explanation linking two of the following:\n• heat (1)\n• light (1)\n• water (1)\n(2)', `${ANY_TWO} | TOTAL 2`],
    [
      '1 (more) heat ;\n2 ref. to light ; A sun\n3 water ; R rain\n4 AVP ;\n[max 2]',
      '(more) heat @0:2 | light +sun @0:2 | water -rain @0:2 | NOTE AVP ; | TOTAL 2',
    ],
    ['Award [1] for each of the following, up to [2 max].\na. heat ✔\nb. light ✔\nc. water ✔', `${ANY_TWO} | TOTAL 2`],
    ['heat;\nA warmth\nlight;\nR sun\nI references to day', 'heat +warmth | light -sun -day'],
    ['heat;\nlight;\nA warm place', 'heat | light | A warm place'],
    ['1. heat;\n2. light;\n3. water;\n1. Accept warmth\n2. Reject sun', 'heat +warmth | light -sun | water'],
    [
      'Question\tAnswers\tExtra information\tMark\tAO / Spec. Ref.\n01.2\theat\tallow warmth\t1\tAO1 4.8.1\n\tlight\t\t1',
      'heat +warmth | light',
    ],
    ['An explanation linking any two from\nheat (1)\nlight (1)\nwater (1)', ANY_TWO],
    ['Accept two of the following:\n- heat\n- light\n- water', ANY_TWO],
    ['• heat\n• light\n• water\n(2 × 1)', ANY_TWO],
    [
      'Must say heat for any marks\n- heat\n- light\nSecond mark depends on the first',
      'heat | light | NOTE Must say heat for any marks | NOTE Second mark depends on the first',
    ],
    ['- heat (1)\n- light (1)\nBe generous', 'heat | light | NOTE Be generous'],
    ['(a)(i) axis is tilted [1]\n(ii) light is more direct [1]', TWO],
    ['axis is tilted 1\nlight is more direct 1', TWO],
    ['1 mark: heat\n1 mark: light\n0 marks: soil', 'heat | light -soil'],
    ['axis is tilted for 1 mark and light is more direct for 1 mark', TWO],
    ['identify (1) + explain (2)', 'identify | explain=2'],
    ['el eje (1 punto)\nla luz (2 puntos)', 'el eje | la luz=2'],
  ],
  'a subject’s own words': [
    ['- Reject the null hypothesis\n- Not enough evidence', 'Reject the null hypothesis | Not enough evidence'],
    ['- Ignore air resistance (1)\n- acids accept electrons (1)', 'Ignore air resistance | acids accept electrons'],
    [
      'stomata open, allow gas exchange; current is NOT used up',
      'stomata open, allow gas exchange | current is NOT used up',
    ],
    ['• stop backflow\n• allow blood to flow one way', 'stop backflow | allow blood to flow one way'],
    ['• accept a proton\n• give a lone pair', 'accept a proton | give a lone pair'],
    ['The war ended (1945) (1)\nf(1) is 3 (1)', 'The war ended (1945) | f(1) is 3'],
    [
      'any two points on the line give the gradient\nplots 5 points',
      'any two points on the line give the gradient | plots 5 points',
    ],
    [
      'the total is 12 apples\nreaches a maximum of 40 degrees',
      'the total is 12 apples | reaches a maximum of 40 degrees',
    ],
    ['2.5 m/s (1)\n-3 is a root (1)\n3/4 (1)', '2.5 m/s | -3 is a root | 3/4'],
    ['E. coli divides\n2 atoms of hydrogen', 'E. coli divides | 2 atoms of hydrogen'],
    ['quotes "fair is foul; foul is fair" (1)', 'quotes "fair is foul; foul is fair"'],
    ['gases (oxygen; nitrogen) mix', 'gases (oxygen; nitrogen) mix'],
  ],
};

describe.each(Object.entries(SCHEMES))('%s', (_, schemes) => {
  it.each(schemes)('%j', (text, understood, max = undefined) => {
    const { scheme, why } = parseScheme(text, max);
    expect(scheme ? summary(scheme) : why).toBe(understood);
    expect(scheme && parseScheme(writeScheme(scheme), max).scheme).toEqual(scheme);
  });
});

it.each<[string, RegExp, number?]>([
  ['The axis is tilted. In summer we lean towards the Sun, so its light is more direct.', /paragraph/],
  ['A good answer will ' + 'go on and on about it '.repeat(6), /paragraph/],
  ['Level 2 (3–4 marks): a clear account\nLevel 1 (1–2 marks): simple statements', /level/],
  ['5-6 marks: detailed\n3-4 marks: clear\n1-2 marks: basic', /level/],
  ['3 marks: all three causes\n2 marks: two causes\n1 mark: a cause', /level/],
  ['1 mark: tilt\n2 marks: tilt and angle\n3 marks: tilt, angle and day length', /level/],
  ['1 mark for a simple statement\n2 marks for a developed explanation', /level/],
  ['EITHER\nmore current (1)\nbrighter (1)\nOR\nless resistance (1)\nmore power (1)', /two routes/],
  ['2 = complete\n1 = partly right\n0 = wrong', /level/],
  ['2 marks for tilt and angle\n1 mark for tilt', /level/, 2],
  ['Full credit: names both\nPartial credit: names one', /level/],
  ['Any four of: heat; light; water', /any 4 of a list that has 3 points/],
  ['heat\nlight\nTotal 2\nTotal 3', /two totals, 2 and 3/],
  ['heat (accept warmth)\nDo not accept warmth', /both accepts and rejects ‘warmth’/],
  ['heat; light; Heat', /twice/],
  ['heat (0)', /worth nothing/],
  ['Causes (max 2):\n- heat (2)\n- light (1)\nEffects:\n- growth', /whole number/],
  ['See the textbook', /no points/],
  ['???', /no points/],
  ['Any three of:', /no points/],
  [Array.from({ length: 41 }, (_, at) => `- reason ${at}`).join('\n'), /41 points, and the limit is 40/],
  [`- ${'long '.repeat(70)}`, /limit of 300 characters/],
  ['x'.repeat(10_001), /limit of 10,000 characters/],
])('says why it cannot understand %j', (text, why, max = undefined) => {
  expect(parseScheme(text, max).why).toMatch(why);
});

it('reads an empty text as no points', () => {
  expect(parseScheme(' \n').scheme).toEqual({ points: [], wrong: [], notes: [] });
});

it('works out the most that the points can earn', () => {
  const { scheme } = parseScheme('It grows (2)\nAny two of:\n- heat (1)\n- light (½)\n- water (3)');
  expect(reachOf(scheme?.points ?? [])).toBe(6);
});

it.each([
  ['light is more direct / concentrated', ['light is more direct', 'light is more concentrated']],
  ['larger / greater surface area', ['larger surface area', 'greater surface area']],
  ['particles move faster/quicker', ['particles move faster', 'particles move quicker']],
  ['the axis is tilted / the Earth leans', ['the axis is tilted', 'the Earth leans']],
  ['speed = distance / time', ['speed = distance / time']],
  ['5 m/s and/or 3/4', ['5 m/s and/or 3/4']],
])('spells out %j', (name, wordings) => {
  expect(alternativesIn(name)).toEqual(wordings);
});

const WORDS = [
  'heat',
  'light',
  'any two of',
  'max 2',
  '(1)',
  '[2]',
  '½',
  'accept',
  'NOT',
  'OR',
  '/',
  ';',
  ':',
  '1.',
  '-',
  'Total 3',
  '1 mark for',
  'each',
  'owtte',
  '(',
  ')',
  '"',
  'Level 1',
  '0',
];
const phrase = (words: string[]): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 14 }).map((all) => all.join(' '));

it('gives sound points or a reason, whatever the text', () => {
  fc.assert(
    fc.property(fc.oneof(phrase([...WORDS, '\n', '\n', '\t', '•']), fc.string({ unit: 'binary' })), (text) => {
      const { scheme, why } = parseScheme(text);
      return scheme
        ? scheme.points.every(({ name, marks }) => name !== '' && marks > 0 && marks < Infinity)
        : why !== '';
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('writes any wording so that it is read back as it was', () => {
  fc.assert(
    fc.property(phrase(WORDS), phrase(WORDS), (name, other) => {
      const points = [
        { name: 'first', marks: 0.5, accept: [], reject: [] },
        { name, marks: 2, accept: [], reject: [`${other} too`] },
      ];
      expect(parseScheme(writeScheme({ points, wrong: [], notes: [] })).scheme?.points).toEqual(points);
    }),
    { seed: 1, numRuns: 500 },
  );
});
