import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../core/errors';
import type { InputFile } from '../types';
import type { Sheet } from './table';

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  return String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .trim();
}

export async function readWorkbook(parts: InputFile[]): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(parts.map((p) => [p.name, p.bytes])), { level: 0 }));
    return sheets.map(({ data }) => {
      const all = data.map((row) => row.map(textOf));
      return {
        rows: all.filter((row) => row.some(Boolean)),
        numbers: all.flatMap((row, i) => (row.some(Boolean) ? [i + 1] : [])),
      };
    });
  } catch (error) {
    throw new InputError('The workbook is damaged. Download it again, or save it as CSV.', { cause: error });
  }
}
