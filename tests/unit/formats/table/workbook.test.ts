import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { openFile } from '../../../../src/formats/table/open';
import { FILES, fileOf, linesOf, read, sample, workbook, xmlRows } from '../../../support/files';

test.each(['microsoft-forms.xlsx', 'teacher-title-rows.xlsx'])(
  '%s has the cells that another reader finds',
  async (name) => {
    const [{ sheets }] = await openFile(sample(name));
    const [{ data }] = await readXlsxFile(`${FILES}/${name}`);
    const { rows, numbers } = sheets[0].read();
    expect(rows).toHaveLength(data.filter((row) => row.some((value) => value !== null)).length);
    rows.forEach((row, index) =>
      data[numbers[index] - 1].forEach((value, column) => {
        const text = row[column] ?? '';
        if (value instanceof Date)
          expect(Math.abs(Date.parse(text.replace(/ (.*)/, 'T$1Z')) - +value)).toBeLessThan(1000);
        else if (typeof value === 'number') expect(Number(text)).toBeCloseTo(value, 9);
        else expect(text).toBe(value ?? '');
      }),
    );
  },
);

test('cells are read as a spreadsheet shows them', async () => {
  const row = `<x:row r="3">
    <x:c r="A3" s="1"><x:v>4217</x:v></x:c><x:c r="B3" t="s"><x:v>0</x:v></x:c>
    <x:c r="D3"><x:f>0.1+0.2</x:f><x:v>0.30000000000000004</x:v></x:c><x:c r="E3" s="2"><x:v>0.07</x:v></x:c>
    <x:c r="F3" t="b"><x:v>1</x:v></x:c><x:c r="G3" s="3"><x:v>46307.5</x:v></x:c><x:c r="H3" s="1"/></x:row>`;
  const bytes = workbook(
    { A: row },
    {
      'xl/sharedStrings.xml': `<sst><si><r><t>a &lt; </t></r> <r><t>b_x000D_\nc</t></r><rPh><t>hint</t></rPh></si></sst>`,
      'xl/styles.xml': `<styleSheet><numFmt numFmtId="164" formatCode="000000"/><cellStyleXfs><xf/></cellStyleXfs>
        <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    },
  );
  const [{ sheets }] = await openFile(fileOf(bytes));
  expect(sheets[0].read()).toEqual({
    rows: [['004217', 'a < b\nc', '', '0.3', '7%', 'TRUE', '2026-10-12 12:00:00']],
    numbers: [3],
  });
});

test('the first sheet with answers or marks is read, and named', async () => {
  const sheets = {
    Cover: [
      ['Name', 'Autumn quiz'],
      ['Class', '9B'],
      ['Teacher', 'Ms Ito'],
    ],
    Roster: [
      ['Name', 'Email'],
      ['Ann', 'a@b.c'],
    ],
    Marks: [
      ['Name', 'Q1'],
      ['Ann', '2'],
    ],
  };
  const reading = await read(
    workbook(Object.fromEntries(Object.entries(sheets).map(([name, rows]) => [name, xmlRows(rows)]))),
  );
  expect(linesOf(reading)).toEqual(['Ann|Q1||2']);
  expect(reading.source.notes.join()).toContain('‘Marks’');
});
