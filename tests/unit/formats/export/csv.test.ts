import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv } from '../../../../src/formats/export/csv';

const plain = (rows) => toCsv(rows, { byteOrderMark: false });

describe('toCsv', () => {
  it('keeps numbers as numbers, and leaves what is missing empty', () => {
    expect(plain([[-0.25, 1250, null, undefined, NaN, 'a, "b"']])).toBe('-0.25,1250,,,,"a, ""b"""\r\n');
  });

  it.each(['=120/2', '+1', '-7', '@SUM(A1)', ' =1', '＝1'])('keeps %j as text', (text) => {
    expect(Papa.parse(plain([[text]]), { delimiter: ',' }).data[0]).toEqual([`'${text}`]);
  });

  it('starts no cell with a formula, whichever separator the spreadsheet expects', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@;,\t\n\r" a') });
    fc.assert(
      fc.property(text, text, fc.constantFrom(',', ';', '\t'), (first, second, delimiter) => {
        const cells = Papa.parse(plain([[first, second]]), { delimiter }).data.flat();
        expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('tells Excel that the file is UTF-8', () => {
    expect(toCsv([['Zoë']])).toBe('\ufeffZoë\r\n');
  });
});
