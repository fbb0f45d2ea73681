import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { referenceLine } from '../../../src/charts/curves/series';
import { drawing } from '../../support/drawing';

vi.mock('../../../src/charts/frame/ChartFrame.svelte', () => import('../../support/FixedFrame.svelte'));
vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });

const [LAPTOP, PHONE] = [600, 320];
const NAMES = [
  'Yeast ferments the sugar',
  'Gluten traps the bubbles of gas, so that they cannot get out of the dough',
  'Heat <b>&amp; "swell"',
];
const colourOf = (at) => `var(--series-${at})`;

/** By a chart's file: its props for up to three names, and what the drawing of all three must show. */
const CHARTS = {
  AnswerMap: {
    props: (names) => ({
      selected: new Set(),
      groups: names.map((name, at) => ({
        key: name,
        name,
        number: at + 1,
        colour: colourOf(at),
        outlined: at === 2,
        points: [0, 1].map((dot) => ({ id: `${at} ${dot}`, x: at / 2, y: at / 3 + dot / 10, text: name, hollow: dot })),
      })),
    }),
    check({ marks }) {
      // From 26 to 574 across, and a suggestion is dashed.
      expect(marks('circle').map(({ cx }) => Number(cx))).toEqual([26, 26, 300, 300, 574, 574]);
      expect(marks('circle').filter((dot) => dot['stroke-dasharray'])).toHaveLength(3);
    },
  },
  ConfusionMatrix: {
    props: ({ length }) => ({
      confusion: { truePositives: 3 * length, falseNegatives: length, falsePositives: 0, trueNegatives: 500 * length },
    }),
    check({ marks, texts }) {
      expect(texts.slice(4, 7)).toEqual(['Caught', '9', '75% of wrong answers']);
      // 0.08, and 0.4 of the row's share.
      expect(marks('rect').map((cell) => Number(cell['fill-opacity']))).toEqual([0.38, 0.18, 0.08, 0.48]);
    },
  },
  CurveChart: {
    props: (names) => ({
      x: { label: 'False alarms' },
      y: { label: 'Recall' },
      marker: { x: 0.5, y: 0.75 },
      series: [
        ...names.map((name, at) => ({
          name,
          colour: colourOf(at),
          points: [0, 0.5, 1].map((x) => ({ x, y: x === 0.5 ? 0.75 - at / 10 : x })),
        })),
        referenceLine('Chance', [0, 0], [1, 1]),
      ],
    }),
    check({ marks }) {
      // The plot runs from 54 to 582 across and, under three lines of legend, from 258 up to 58.
      expect(marks('path').map(({ d }) => d)).toContain('M54,258L318,108L582,58');
      expect(marks('circle').at(-1)).toMatchObject({ cx: '318', cy: '108' });
    },
  },
  HeatMap: {
    props: (names) => ({
      rowTitle: 'Question',
      rows: names,
      columns: NAMES,
      values: names.map((_, row) => [1, row / 2, null]),
    }),
    check({ marks, texts }) {
      expect(texts.slice(-3)).toEqual(['100%', '100%', '–']);
      // A share of 0 is still shaded, unlike a cell of which nothing is known.
      expect(marks('rect').map((cell) => Number(cell['fill-opacity']))).toEqual([
        0.65, 0.05, 0, 0.65, 0.35, 0, 0.65, 0.65, 0,
      ]);
    },
  },
  IntervalChart: {
    props: (names) => ({
      rowTitle: 'Topic',
      label: 'Class average',
      rows: names.map((name, at) => ({ name, share: at / 2, low: at / 4, high: 0.5 + at / 4 })),
    }),
    check({ marks }) {
      // Labels take 40% of the width at most, which leaves 256 to 580.
      expect(marks('circle').map(({ cx }) => Number(cx))).toEqual([256, 418, 580]);
      expect(marks('line').at(-2)).toMatchObject({ x1: '337', x2: '499' });
    },
  },
  PairChart: {
    props: (names) => ({
      items: names.map((name, at) => ({ number: at + 1, name })),
      pairs: [
        { first: 0, second: 1, both: 61, expected: 40.4, tie: 'together' },
        { first: 0, second: 2, both: 4, expected: 30, tie: 'apart' },
        { first: 1, second: 2, both: 22, expected: 24 },
      ].filter(({ second }) => second < names.length),
    }),
    check({ marks, texts }) {
      expect(texts).toEqual(expect.arrayContaining(['▲61', '▼4', '22']));
      // Two columns of 42 end at 600.
      expect(
        marks('g')
          .slice(0, 3)
          .map(({ transform }) => transform),
      ).toEqual(['translate(516 26)', 'translate(516 52)', 'translate(558 52)']);
    },
  },
  StackedBars: {
    props: (names) => ({
      barTitle: 'Question',
      series: ['Wrong', 'Partly right', 'Right', 'Not marked', 'Blank'].map((label, at) => ({
        label,
        colour: colourOf(at),
      })),
      bars: names.map((label, at) => ({ label, counts: [60 - 30 * at, 30, 30 + 20 * at, 0, 10 * at], href: '#/' })),
    }),
    check({ marks, texts }) {
      // 120 students take the 288 from 300 to 588, and a gap of 1 ends each part.
      const parts = marks('rect').filter((part) => part['data-tip']);
      expect(parts.slice(0, 3).map(({ x, width }) => `${x} ${width}`)).toEqual(['300 143', '444 71', '516 71']);
      expect(texts).not.toContain('Not marked');
    },
  },
};

async function draw(name, names, width, more = {}) {
  const { default: chart } = await import(`../../../src/charts/${name}.svelte`);
  return drawing(chart, { title: name, ...CHARTS[name].props(names), ...more }, width);
}

test('every chart has a snapshot, and every snapshot a chart', () => {
  const named = (folder, ending) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));
  expect(Object.keys(CHARTS)).toEqual(named('src/charts', '.svelte'));
  expect(Object.keys(CHARTS)).toEqual(expect.arrayContaining(named('tests/unit/charts/snapshots', '.svg')));

  const drawers = readdirSync('src', { recursive: true }).filter(
    (file) => file.endsWith('.svelte') && /<(svg|ChartFrame)\b/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(drawers.filter((file) => !/^charts.(\w+|frame.ChartFrame)\.svelte$/.test(file))).toEqual([]);
});

describe.each(Object.keys(CHARTS))('%s', (name) => {
  test('matches its snapshot and its worked values', async () => {
    const drawn = await draw(name, NAMES, LAPTOP);
    CHARTS[name].check(drawn);
    expect(drawn.marks('b')).toEqual([]);
    await expect(drawn.file).toMatchFileSnapshot(`snapshots/${name}.svg`);
  });

  test('keeps its labels whole and apart, with three rows, one or none, on a laptop and a phone', async () => {
    for (const names of [NAMES, [NAMES[1]], []]) {
      for (const width of [LAPTOP, PHONE]) {
        const { file, illegible } = await draw(name, names, width);
        expect(illegible).toEqual([]);
        expect(file).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
      }
    }
  });
});

test('lines that are named at their ends leave the plot its room', async () => {
  const { illegible, marks } = await draw('CurveChart', NAMES, PHONE, { labels: 'ends' });
  expect(illegible).toEqual([]);
  // 320, less margins of 54 and 18, and 35% for the names.
  expect(marks('rect')[0].width).toBe('136');
});
