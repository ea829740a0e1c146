import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import type { SheetRow } from './entry-form';

const WIDTHS = [32, 34, 9, 9, 9, 9, 13, 13, 13, 13, 13];

/** The writer keeps its strings as an object's keys, and spoils the file on one such as "constructor". */
const spaced = (text: string): string => (text in Object.prototype ? `${text} ` : text);

/** Every text is typed as a string, so none is ever a formula. */
export async function makeXlsx(rows: readonly SheetRow[]): Promise<Uint8Array> {
  const data = rows.map(({ cells, bold }) =>
    cells.map((value, column): Cell => {
      const style = { fontWeight: bold ? 'bold' : undefined, align: column > 1 ? 'right' : 'left' } as const;
      if (value === '') return null;
      return typeof value === 'number'
        ? { ...style, value, type: Number }
        : { ...style, value: spaced(value), type: String };
    }),
  );
  const file = writeXlsxFile(data, { sheet: 'Entry', columns: WIDTHS.map((width) => ({ width })) });
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
