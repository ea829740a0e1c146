import Papa from 'papaparse';
import type { SheetRow } from './entry-form';

/** The byte order mark makes Excel read UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe. */
export const makeCsv = (rows: readonly SheetRow[]): string =>
  `\ufeff${Papa.unparse(
    rows.map(({ cells }) => cells),
    { escapeFormulae: /^[=+@\t\r-]/ },
  )}\r\n`;
