import { seededRandom, shuffled } from '../../src/core/math';

export const BREAD = 'Dough that is left in a warm kitchen doubles in size. Explain why the dough doubles in size.';

/** Invented ideas about rising dough, each with the share of a class that holds it, and as the parts of its sentences. */
export const PLANTED = {
  ferment: [
    0.5,
    ['The yeast', 'Living yeast', 'Yeast'],
    ['ferments', 'feeds on', 'digests'],
    ['the sugar', 'sugar', 'sugar and starch'],
  ],
  gluten: [
    0.4,
    ['The gluten', 'Stretchy gluten', 'A gluten network'],
    ['traps', 'holds', 'traps all'],
    ['the bubbles', 'bubbles', 'tiny bubbles'],
  ],
  heat: [
    0.3,
    ['Heat makes', 'The heat makes', 'Being hot makes'],
    ['the particles', 'its particles', 'the molecules'],
    ['expand', 'expand and swell', 'swell'],
  ],
  water: [
    0.2,
    ['The flour', 'Dry flour', 'Flour'],
    ['soaks up', 'absorbs', 'absorbs some'],
    ['water', 'moisture', 'the water'],
  ],
} as const;

const RESTATEMENTS = [
  'Dough that is left in a warm kitchen doubles in size for a reason.',
  'The dough doubles in size when it is left in a warm kitchen.',
  'I will explain why dough left in the kitchen doubles in size.',
];
const SYLLABLES = 'ba de fi go ku la me ni po ru sa te vi wo zu'.split(' ');

export const inventedWord = (random: () => number): string =>
  [0, 1, 2, 3].map(() => SYLLABLES[Math.floor(random() * SYLLABLES.length)]).join('');

/** Paragraphs of planted ideas. Most open by restating the question, and each has a remark that is like no other. */
export function plantedParagraphs(size: number, seed = 1) {
  const random = seededRandom(seed);
  const pick = (options: readonly string[]): string => options[Math.floor(random() * options.length)];
  return Array.from({ length: size }, (_, at) => {
    const drawn = Object.entries(PLANTED).filter(([, [share]]) => random() < share);
    const sentences = Object.fromEntries(drawn.map(([idea, [, ...parts]]) => [idea, `${parts.map(pick).join(' ')}.`]));
    const name = (): string => inventedWord(random);
    const remark = `I know that this is so from ${name()}, and it is what ${name()} and ${name()} have thought as well.`;
    const opening = random() < 0.8 ? [pick(RESTATEMENTS)] : [];
    const text = [...opening, ...shuffled([...Object.values(sentences), remark], random)].join(' ');
    return { student: `s${at}`, text, sentences };
  });
}
