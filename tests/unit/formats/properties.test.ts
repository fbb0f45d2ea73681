import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { answerKey, inCanonicalOrder } from '../../../src/core/gradebook/answers';
import { readFiles } from '../../../src/formats/read';
import expected from '../../fixtures/files/expected.json';
import { cellsOf, read, sample, workbook, xmlRows } from '../../support/files';

const SAMPLES = Object.keys(expected);
const TEXT_SAMPLES = SAMPLES.filter((name) => !name.endsWith('.xlsx'));
const WINDOWS_1252 = { '’': 0x92, '–': 0x96 };

const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  windows: (text) => Buffer.from([...text].map((letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0))),
};

const savings = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  declared: fc.boolean(),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  quotes: fc.boolean(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  letterCase: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  decimalCommas: fc.boolean(),
  emptyRow: fc.nat(12),
  emptyColumn: fc.option(fc.nat(12)),
  title: fc.constantFrom([], [['Unit 3, week 2; results']], [['Class', '9B'], [''], ['Name:', 'Autumn quiz']]),
  container: fc.constantFrom('text', 'text', 'zip', 'xlsx'),
});

function saved(cells, saving) {
  const headerAt = cells.findIndex((row) => row.filter(Boolean).length > 1);
  const rows = cells.map((row, index) => {
    const cased = index === headerAt ? row.map((title) => title[saving.letterCase]()) : row;
    const local = cased.map((text) =>
      saving.decimalCommas ? text.replace(/^(\d+)\.(\d+)( \/ \d+)?$/, '$1,$2$3') : text,
    );
    return saving.emptyColumn === null ? local : local.toSpliced(saving.emptyColumn, 0, '');
  });
  const all = [...saving.title, ...rows.toSpliced(saving.emptyRow, 0, ['', '', ''])];
  if (saving.container === 'xlsx') return workbook({ Results: xmlRows(all) });
  const declaration = saving.declared ? `sep=${saving.delimiter}${saving.newline}` : '';
  const bytes = ENCODINGS[saving.encoding](declaration + Papa.unparse(all, saving));
  return saving.container === 'zip' ? zipSync({ 'Quiz.csv': bytes }) : bytes;
}

/** Headings become ids and wording, so their letter case is set aside. */
const caseless = ({ gradebook: { students, questions, answers } }) => ({
  students,
  questions: questions.map((one) => ({ ...one, id: one.id.toLowerCase(), text: one.text.toLowerCase() })),
  answers: answers.map((one) => ({ ...one, question: one.question.toLowerCase() })),
});

test('a gradebook reads the same however it was saved', async () => {
  const property = fc.asyncProperty(fc.constantFrom(...TEXT_SAMPLES), savings, async (name, saving) => {
    const latin = (text) => text.replace(/[^\0-\xff’–]/g, 'x');
    const cells = cellsOf(name).map((row) => (saving.encoding === 'windows' ? row.map(latin) : row));
    expect(caseless(await read(saved(cells, saving)))).toEqual(caseless(await read(cells)));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('row order changes nothing, even for namesakes', async () => {
  for (const name of [
    'teacher-mixed-line-ends.csv',
    'teacher-row-per-answer.tsv',
    'microsoft-forms-resaved-1252.csv',
    'canvas-classic.csv',
    'moodle-responses.csv',
  ]) {
    const [header, ...rows] = cellsOf(name);
    const [forwards, backwards] = [await read([header, ...rows]), await read([header, ...rows.toReversed()])];
    expect(inCanonicalOrder(backwards.gradebook)).toEqual(inCanonicalOrder(forwards.gradebook));
  }
});

const damages = fc.array(
  fc.record({
    at: fc.noBias(fc.nat(999)),
    removed: fc.constantFrom(0, 1, 1, 7, 200, Infinity),
    added: fc.array(fc.oneof(fc.constantFrom(...Buffer.from('",;\t\n\r\0')), fc.nat(255)), { maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 4 },
);

test('a damaged file ends in a sound gradebook or a refusal', async () => {
  const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), damages, async (name, changes) => {
    const bytes = [...sample(name).bytes];
    for (const { at, removed, added } of changes) bytes.splice((at * bytes.length) / 1000, removed, ...added);
    const outcome = await readFiles([{ name, bytes: Uint8Array.from(bytes) }]).catch((error) => error);
    if (outcome instanceof Error) return void expect(outcome.name, outcome.stack).toBe('InputError');

    const { students, questions, answers } = outcome.gradebook;
    const [studentIds, questionIds] = [students, questions].map((all) => new Set(all.map(({ id }) => id)));
    expect([studentIds.size, questionIds.size]).toEqual([students.length, questions.length]);
    expect(answers.length).toBeGreaterThan(0);
    expect(new Set(answers.map(answerKey)).size).toBe(answers.length);
    expect(answers.every(({ student, question }) => studentIds.has(student) && questionIds.has(question))).toBe(true);
    expect(answers.every(({ score }) => score === null || Number.isFinite(score))).toBe(true);
    expect(questions.every(({ max, text }) => max > 0 && text)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
